package layered

var tune = [...]int{0: 2, 1: 60, 2: 60000, 3: 4, 4: 2, 5: 3, 6: 6, 7: 30, 8: 2, 20: 0}
