package film

import (
	"fmt"
	"time"
)

// Progress words the share of a take that has been made in some time, with a guess at what is left once there is ground for one.
func Progress(share float64, spent time.Duration) string {
	text := fmt.Sprintf("%d%%", int(100*share))
	if share <= 0 || share >= 1 || spent < 3*time.Second {
		return text
	}
	left := spent.Seconds() * (1 - share) / share
	if left > 90 {
		return fmt.Sprintf("%s, about %.0f min left", text, left/60)
	}
	return fmt.Sprintf("%s, about %.0f s left", text, max(left, 1))
}
