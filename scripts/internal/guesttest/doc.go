// Package guesttest tests the real package and deploy script on the virtual
// cabinet. Run it with scripts/virtual-cabinet.sh test.
//
// The tests share one guest. Each asks for the state that it needs, so any can
// run alone; the files' order is the one that needs fewest boots and deploys.
package guesttest
