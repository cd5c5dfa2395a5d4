package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// maxRecordFile is a thousand times the size of a record.
const maxRecordFile = 1 << 20

// readRecord reads a record as people save it: in UTF-8 or with a byte order mark,
// and with whatever a chat or "curl -i" put around it.
func (c command) readRecord(input io.Reader) (record protocol.Record, err error) {
	data, err := io.ReadAll(io.LimitReader(input, maxRecordFile+1))
	if err != nil {
		return record, err
	}
	if len(data) > maxRecordFile {
		return record, c.refuse("verify.not-a-record")
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return record, c.refuse("verify.not-text")
	}
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	start := bytes.IndexByte(text, '{')
	if start < 0 || !bytes.Contains(text, []byte(protocol.RecordFormat)) {
		return record, c.refuse("verify.not-a-record")
	}

	// A newer record may have other types under the same names, so its version comes first.
	var header struct{ Version int }
	object := text[start:]
	if end := bytes.LastIndexByte(object, '}'); end >= 0 {
		object = object[:end+1]
	}
	if json.Unmarshal(object, &header) == nil && header.Version > protocol.RecordVersion {
		return record, c.refuse("verify.newer", "version", header.Version)
	}
	err = json.Unmarshal(object, &record)
	if broken, isBroken := errors.AsType[*json.SyntaxError](err); isBroken {
		before := text[:start+max(int(broken.Offset)-1, 0)]
		return record, c.refuse("verify.damaged-line", "line", 1+bytes.Count(before, []byte("\n")))
	}
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong {
		return record, c.refuse("verify.damaged-field", "field", wrong.Field)
	}
	if err != nil || record.Format != protocol.RecordFormat || record.Version < 1 {
		return record, c.refuse("verify.not-a-record")
	}
	return record, nil
}
