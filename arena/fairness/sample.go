package fairness

import "math"

// A sample is independent draws of one number.
type sample []float64

func (s sample) mean() float64 {
	sum := 0.0
	for _, x := range s {
		sum += x
	}
	return sum / float64(max(len(s), 1))
}

func (s sample) minus(other sample) sample {
	differences := make(sample, len(s))
	for i := range s {
		differences[i] = s[i] - other[i]
	}
	return differences
}

// margin is half the width of Student's interval that misses the true mean with a given chance.
func (s sample) margin(chance float64) float64 {
	if len(s) < 2 {
		return 0
	}
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	freedom := len(s) - 1
	return studentLimit(chance, freedom) * math.Sqrt(squares/float64(freedom*len(s)))
}

// studentLimit is the size that Student's t exceeds with a given chance.
func studentLimit(chance float64, freedom int) float64 {
	freedom = min(freedom, 1000) // more would only lengthen the series
	low, high := 0.0, math.Pi/2
	for range 40 {
		if middle := (low + high) / 2; studentWithin(middle, freedom) < 1-chance {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Sqrt(float64(freedom)) * math.Tan(high)
}

// studentWithin is the chance that |t| < √freedom·tan(angle), which is a finite series in the cosine.
func studentWithin(angle float64, freedom int) float64 {
	sine, cosine := math.Sincos(angle)
	odd := freedom % 2
	series, term := 0.0, math.Pow(cosine, float64(odd))
	for power := odd; power <= freedom-2; power += 2 {
		series += term
		term *= cosine * cosine * float64(power+1) / float64(power+2)
	}
	if odd == 0 {
		return sine * series
	}
	return (angle + sine*series) * 2 / math.Pi
}
