package timeline

// Fees is what the events so far have been charged.
func (a *Audit) Fees() int { return a.fees }
