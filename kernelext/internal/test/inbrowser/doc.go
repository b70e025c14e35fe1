// Package inbrowser tests the site that "samuel lesson export --runnable" writes, in real
// browsers. The site is served as a school would: under a sub-path, over plain HTTP, with no
// compression and no special headers, and on a host name that is not localhost.
//
// The tests export it once. With $SAMUEL_SITE they use that folder instead.
package inbrowser
