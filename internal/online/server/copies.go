package server

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/sealed"
)

// A browser may clear a site's storage, but leaves its HttpOnly cookies. So the page
// keeps a copy of its storage here, sealed with a key that only such a cookie holds.
// A transfer carries the same bytes to a new phone, under a key in a QR code.

const (
	day = 24 * time.Hour

	maxSealed  = 16_000_000 // bytes, before compression; more than a browser lets the page store
	uploadTime = 2 * time.Minute
)

var (
	errNoCopy      = protocol.Refuse(protocol.NotFound, "this server has no copy for this browser")
	errNoTransfer  = protocol.Refuse(protocol.NotFound, "there is no such transfer; it has been used or has expired")
	errCopyChanged = protocol.Refuse(protocol.CopyChanged,
		"get the current copy, merge it, and send its ETag in If-Match")
	errNoRoom = protocol.Refuse(protocol.NoSpace, "this server has no room left for copies")
)

// ownPageOnly refuses the pages of other sites, and of other ports of this host, whose
// requests carry the cookie too. A browser sends no Origin where the answer stays hidden from the page.
func (s *server) ownPageOnly(handle handler) handler {
	return func(c *call) error {
		site := c.r.Header.Get("Sec-Fetch-Site")
		if !s.allowsOrigin(c.r) || site == "cross-site" || site == "same-site" {
			return protocol.Refuse(protocol.Forbidden, "pages of other sites may not use copies and transfers")
		}
		c.w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		return handle(c)
	}
}

// copyCookie returns the cookie without its value. Over HTTPS its prefix keeps plain HTTP and
// other subdomains from planting a key. Over HTTP it has no Path, so that the browser
// gives it the request's own folder, wherever a proxy has put the game.
func copyCookie(r *http.Request) *http.Cookie {
	cookie := &http.Cookie{
		Name:     "war-copy",
		MaxAge:   int(sealed.CookieLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	}
	if r.TLS != nil || cameOverTLS(r, askedHost(r)) {
		cookie.Name, cookie.Path, cookie.Secure = "__Host-war-copy", "/", true
	}
	return cookie
}

// withCopyKey gives a handler the browser's key, or a new one. Servers on two ports of a host
// share their cookies, so a key is never replaced or withdrawn, even if it opens nothing here.
func (s *server) withCopyKey(handle func(*call, sealed.Key) error) handler {
	return s.ownPageOnly(func(c *call) error {
		if cookie, err := c.r.Cookie(copyCookie(c.r).Name); err == nil {
			if key, isKey := sealed.ParseKey(sealed.Copy, cookie.Value); isKey {
				return handle(c, key)
			}
		}
		return handle(c, sealed.NewKey(sealed.Copy))
	})
}

// withTransferKey gives a handler the key in the request's body.
func (s *server) withTransferKey(handle func(*call, sealed.Key) error) handler {
	return s.ownPageOnly(withBody(func(c *call, body struct{ Key string }) error {
		if key, isKey := sealed.ParseKey(sealed.Transfer, body.Key); isKey {
			return handle(c, key)
		}
		return protocol.Refuse(protocol.BadRequest, `"key" is not the key of a transfer; the link may be cut short`)
	}))
}

func renewCookie(c *call, key sealed.Key) {
	cookie := copyCookie(c.r)
	cookie.Value = key.Secret
	http.SetCookie(c.w, cookie)
}

func etag(box sealed.Box) string { return `"` + box.Revision + `"` }

// namesRevision allows for proxies that compress an answer and add to its ETag.
func namesRevision(header string, box sealed.Box) bool {
	return box.Revision != "" && strings.Contains(header, box.Revision)
}

// loadBox treats a damaged box as none, or its browser could never store another.
// The content is nil if there is none.
func (s *server) loadBox(key sealed.Key) (box sealed.Box, content io.Reader, err error) {
	if box, err = s.store.LoadBox(key.ID()); err != nil || box.ID == "" {
		return box, nil, err
	}
	if content, err = key.Open(box); err != nil {
		s.Log.Warn("a sealed copy is damaged; its browser will send another")
	}
	return box, content, nil
}

func (s *server) getCopy(c *call, key sealed.Key) error {
	box, content, err := s.loadBox(key)
	if err != nil {
		return err
	}
	if content == nil {
		return errNoCopy
	}
	// On a full disk the copy is still given back, but its cookie must not outlive it.
	if expiry := sealed.Copy.Expiry(); expiry.Sub(box.Expires) < day || s.store.RenewBox(box.ID, expiry) == nil {
		renewCookie(c, key)
	}
	c.w.Header().Set("ETag", etag(box))
	if namesRevision(c.r.Header.Get("If-None-Match"), box) {
		return sendStatus(c, http.StatusNotModified)
	}
	return sendContent(c, content)
}

func (s *server) putCopy(c *call, key sealed.Key) error {
	box, err := s.sealBody(c, key)
	if err != nil {
		return err
	}
	old, content, err := s.loadBox(key)
	if err != nil {
		return err
	}
	if match := c.r.Header.Get("If-Match"); (content != nil || match != "") && !namesRevision(match, old) {
		return errCopyChanged
	}
	if err := s.saveBox(c, old, box); err != nil {
		return err
	}
	renewCookie(c, key)
	c.w.Header().Set("ETag", etag(box))
	return sendStatus(c, http.StatusNoContent)
}

func (s *server) startTransfer(c *call) error {
	key := sealed.NewKey(sealed.Transfer)
	box, err := s.sealBody(c, key)
	if err != nil {
		return err
	}
	if err := s.saveBox(c, sealed.Box{}, box); err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, map[string]any{"key": key.Secret, "minutes": sealed.TransferLife.Minutes()})
}

// takeTransfer leaves the transfer in place, in case the answer is lost.
func (s *server) takeTransfer(c *call, key sealed.Key) error {
	_, content, err := s.loadBox(key)
	if err != nil {
		return err
	}
	if content == nil {
		return errNoTransfer
	}
	return sendContent(c, content)
}

func (s *server) sealBody(c *call, key sealed.Key) (sealed.Box, error) {
	if err := s.guard.copies.take(c.client); err != nil {
		return sealed.Box{}, err
	}
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(uploadTime)) // else the usual one holds
	box, err := key.Seal(http.MaxBytesReader(c.w, c.r.Body, maxSealed))
	if err != nil {
		return box, c.unreadable(err)
	}
	return box, nil
}

// saveBox replaces old, which may be the zero Box. Only growth counts against the limits on room.
func (s *server) saveBox(c *call, old, box sealed.Box) error {
	if growth := box.Size - old.Size; growth > 0 {
		used, err := s.store.BoxesSize()
		if err != nil {
			return err
		}
		if room := s.Limits.CopyRoom * kilobytesPerMB; room > 0 && used+growth > room {
			return errNoRoom
		}
		if err := s.guard.copyGrowth.takeN(c.client, growth); err != nil {
			return err
		}
	}
	err := s.store.SaveBox(old.Revision, box)
	if errors.Is(err, host.ErrConflict) {
		return errCopyChanged
	}
	return err
}

func (s *server) deleteBox(c *call, key sealed.Key) error {
	if err := s.guard.copies.take(c.client); err != nil {
		return err
	}
	if err := s.store.DeleteBox(key.ID()); err != nil {
		return err
	}
	return sendStatus(c, http.StatusNoContent)
}

func sendStatus(c *call, status int) error {
	c.status = status
	c.w.WriteHeader(status)
	return nil
}

func sendContent(c *call, content io.Reader) error {
	c.status = http.StatusOK
	c.w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = io.Copy(c.w, content) // a client that has gone will ask again
	return nil
}
