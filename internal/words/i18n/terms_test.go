package i18n

import (
	"fmt"
	"regexp"
	"testing"
)

func TestRussianCallsASeedADealCode(t *testing.T) {
	messages, err := Messages("ru", "*")
	if err != nil {
		t.Fatal(err)
	}
	grain := regexp.MustCompile(`(?i)(^|\PL)з[её]р(н|ен)`)
	for key, message := range messages {
		if grain.MatchString(fmt.Sprint(message)) {
			t.Errorf("%s: say «код раздачи» in %q", key, message)
		}
	}
}
