package project

import (
	"context"
	"slices"

	"grimoire/app/announce"
	"grimoire/editor/ui"
)

// Jobs are the background work that the user waits for, and may cancel.
type Jobs struct {
	// Changed says that a job has started or ended.
	Changed announce.Signal
	all     []*Job
}

// A Job is one piece of such work at a time: starting another cancels the last.
type Job struct {
	task    ui.Task
	changed *announce.Signal
}

// New adds a job.
func (j *Jobs) New() *Job {
	job := &Job{changed: &j.Changed}
	j.all = append(j.all, job)
	return job
}

// Busy reports whether any job is under way.
func (j *Jobs) Busy() bool { return slices.ContainsFunc(j.all, (*Job).Busy) }

// Cancel abandons every job.
func (j *Jobs) Cancel() {
	for _, job := range j.all {
		job.Cancel()
	}
}

// Start runs work on another goroutine, and then done on the main one, unless the job was cancelled.
func Start[T any](job *Job, work func(context.Context) (T, error), done func(T, error)) {
	ui.Start(&job.task, work, func(result T, err error) {
		done(result, err)
		job.changed.Send()
	})
	job.changed.Send()
}

// Busy reports whether the job is under way.
func (j *Job) Busy() bool { return j.task.Busy() }

// Cancel abandons the job, if it is under way.
func (j *Job) Cancel() {
	if j.Busy() {
		j.task.Cancel()
		j.changed.Send()
	}
}
