package paint

// Ramp rises evenly from 0 at from to 1 at to, and stays level beyond them.
func Ramp[F float32 | float64](from, to, x F) F {
	// Plain comparisons, since min and max spend time on NaN in every pixel.
	t := (x - from) / (to - from)
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// Smooth eases a fraction in and out.
func Smooth[F float32 | float64](t F) F { return t * t * (3 - 2*t) }

// EaseOut makes a fraction start fast and settle.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// Arch rises from 0 to 1 and falls back as t goes from 0 to 1.
func Arch(t float64) float64 { return 4 * t * (1 - t) }

// Flash is the opacity of something that appears at once and fades by t = 1.
func Flash(t float64) float64 { return Ramp(0, 0.08, t) * Ramp(1, 0.6, t) }
