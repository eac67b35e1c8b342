package results

// Replies counts what a model answered. One that gave no action is counted apart from one that gave a wrong one.
type Replies struct {
	Total int `json:"total"`
	// Unread ones held no call of their dialect, or a malformed one.
	Unread int `json:"unread"`
	// CutOff ones stopped at the token limit.
	CutOff  int `json:"cut_off"`
	Refused int `json:"refused"`
	// BadActions were read but could not be played, such as a click off the screen.
	BadActions int `json:"bad_actions"`
	// SafetyChecks counts those that a vendor raised, whether or not they were acknowledged.
	SafetyChecks int `json:"safety_checks"`
}

// Add adds other's counts.
func (r *Replies) Add(other Replies) {
	r.Total += other.Total
	r.Unread += other.Unread
	r.CutOff += other.CutOff
	r.Refused += other.Refused
	r.BadActions += other.BadActions
	r.SafetyChecks += other.SafetyChecks
}

// WithoutAction counts the replies that gave no action.
func (r Replies) WithoutAction() int { return r.Unread + r.CutOff + r.Refused }

// The values of Row.Stop.
const (
	StopFinished    = "finished"
	StopRefused     = "refused"
	StopSafetyCheck = "safety_check"
	StopOverflow    = "context_overflow"
	StopNoAction    = "no_action"
)

// StopMeanings words each value of Row.Stop.
var StopMeanings = map[string]string{
	StopFinished:    "the model said that it had finished, but the goal was not reached",
	StopRefused:     "the model refused to go on",
	StopSafetyCheck: "the vendor raised a safety check, and --acknowledge-safety-checks was not given",
	StopOverflow:    "the conversation overflowed the model's context",
	StopNoAction:    "the model gave no action, turn after turn, although it was reminded",
}
