package fairness

import (
	"math"

	"grimoire/arena/tournament/rating"
)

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
	const mostFreedom = 1000 // beyond this it hardly changes
	return rating.StudentQuantile(float64(min(freedom, mostFreedom)), chance)
}
