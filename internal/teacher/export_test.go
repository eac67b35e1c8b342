package teacher

// NewWith takes a task's requests from the caller, so that a test may edit a generated task.
var NewWith = newTeacher
