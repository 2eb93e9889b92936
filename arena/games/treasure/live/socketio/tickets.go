package socketio

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"time"
)

// tickets signs session ids in place of storing them, so sessions that are never used cost nothing.
// An id is its expiry, some random bytes, and the signature of both.
type tickets struct{ key []byte }

const (
	expiryBytes    = 8
	signedBytes    = expiryBytes + 8
	signatureBytes = 16
)

func newTickets() tickets { return tickets{[]byte(rand.Text())} }

func (t tickets) issue(now time.Time) string {
	id := make([]byte, signedBytes)
	binary.BigEndian.PutUint64(id, uint64(now.Unix()+sessionSeconds))
	_, _ = rand.Read(id[expiryBytes:]) // it never fails
	return hex.EncodeToString(append(id, t.sign(id)...))
}

func (t tickets) honour(session string, now time.Time) bool {
	id, err := hex.DecodeString(session)
	return err == nil && len(id) == signedBytes+signatureBytes &&
		hmac.Equal(id[signedBytes:], t.sign(id[:signedBytes])) && now.Unix() <= int64(binary.BigEndian.Uint64(id))
}

func (t tickets) sign(data []byte) []byte {
	mac := hmac.New(sha256.New, t.key)
	mac.Write(data)
	return mac.Sum(nil)[:signatureBytes]
}
