package cli

import (
	"errors"
	"regexp"
	"testing"

	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func TestAGameIsFoundInWhateverIsPasted(t *testing.T) {
	var flags playCommand
	flags.Printer = testkit.OrPanic(i18n.For("en"))
	for pasted, want := range map[string]string{
		"https://war.example.org/?game=abc":                 "https://war.example.org/?game=abc",
		"Сыграем? «https://example.org/war/?game=abc». Жду": "https://example.org/war/?game=abc",
		"(war.example.org/?lang=ru&game=abc)":               "https://war.example.org/?lang=ru&game=abc",
		"192.168.1.5:8080/?game=abc":                        "http://192.168.1.5:8080/?game=abc",
		"７０５３２１９６":                                          "70532196",
		"The game's code is 7053 2196.":                     "7053 2196",
	} {
		if got, err := flags.readPasted(pasted); got != want || err != nil {
			t.Errorf("%q: got %q, %v", pasted, got, err)
		}
	}
}

func TestNoRefusalReachesAPlayerAsACode(t *testing.T) {
	p, raw := testkit.OrPanic(i18n.For("ru")), regexp.MustCompile(`^[^а-я]|terminal\.|[a-z]-[a-z]`)
	faults := []error{errors.New("EOF"), protocol.Refuse("from-the-future", "no")}
	for _, code := range []protocol.Code{protocol.BadRequest, protocol.BadSecret, protocol.Forbidden,
		protocol.TooEarly, protocol.TooLate} {
		faults = append(faults, protocol.Refuse(code, "no"))
	}
	for known := range onlineFaults {
		faults = append(faults, known)
	}
	for _, fault := range faults {
		if message := (command{Printer: p}).explainOnline(fault).Error(); raw.MatchString(message) {
			t.Errorf("%v: %s", fault, message)
		}
	}
}
