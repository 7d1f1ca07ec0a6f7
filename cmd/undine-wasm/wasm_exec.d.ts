// The build copies this script from the Go distribution. It defines the global class Go.
export {};
