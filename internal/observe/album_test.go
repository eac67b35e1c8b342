package observe

import (
	"fmt"
	"testing"
)

func TestAnAlbumKeepsItsLatestPicturesWithinItsRoom(t *testing.T) {
	a, file := NewAlbum(), make([]byte, albumBytes/4)
	for i := range 10 {
		p, _ := a.find(fmt.Sprint(i))
		a.fill(fmt.Sprint(i), p, file, i != 8)
	}
	if keys := fmt.Sprint(a.pictures.Keys()); keys != "[5 6 7 9]" || a.bytes != albumBytes {
		t.Errorf("it holds %s in %d bytes", keys, a.bytes)
	}
}
