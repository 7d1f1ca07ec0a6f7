// Package panzoom holds the script with which web pages pan and zoom a drawing.
package panzoom

import _ "embed" // for Script

// Script is a classic script that defines the class PanZoom.
//
//go:embed panzoom.js
var Script string
