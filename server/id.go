package server

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
)

// A serial numbers one of a server's episodes.
type serial uint64

// An idCodec makes an episode's id by encrypting its serial under a key that
// lives only in this process. So an id cannot be guessed from others, need not
// be stored, and can still be told from a made-up one after its episode is gone.
type idCodec struct{ block cipher.Block }

func newIDCodec() idCodec {
	var key [16]byte
	rand.Read(key[:])
	block, _ := aes.NewCipher(key[:]) // fails only for another size of key
	return idCodec{block}
}

func (c idCodec) encode(n serial) string {
	var b [aes.BlockSize]byte
	binary.BigEndian.PutUint64(b[:8], uint64(n))
	c.block.Encrypt(b[:], b[:])
	return hex.EncodeToString(b[:])
}

func (c idCodec) decode(id string) (serial, error) {
	b, err := hex.DecodeString(id)
	if err != nil || len(b) != aes.BlockSize {
		return 0, errUnknownEpisode
	}
	c.block.Decrypt(b, b)
	if binary.BigEndian.Uint64(b[8:]) != 0 {
		return 0, errUnknownEpisode
	}
	return serial(binary.BigEndian.Uint64(b[:8])), nil
}
