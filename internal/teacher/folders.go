package teacher

import "slices"

// This file finds out which folder a row is in, when the folder's name has scrolled out of sight.

// mostDetours bounds the steps that go to that for one row.
const mostDetours = 6

func (s situation) isInFolder(id string) bool {
	folder, ok := s.Index.TargetIn(s.state, s.state.Instance(id).Facts.List)
	return ok && folder.IsFolder
}

// place scrolls up from a row to the name of its folder, notes that, and comes back.
func (s situation) place(id, why string) (Advice, error) {
	s.detours[id]++
	row, _ := s.Index.TargetIn(s.state, id)
	folder, fact := s.state.Instance(id).Facts.List, s.placeOf(row)
	if s.hasSaid(fact) || !s.isInFolder(id) {
		return s.bring(id, why)
	}
	if !s.inSight[folder] {
		delete(s.seenInView, folder) // how far up it is cannot be seen
		return s.read(folder, s.say("I cannot tell which folder $1 is in, so I look for its name. | The name of the folder that holds $1 is out of sight.", s.mention(id)))
	}
	for _, other := range slices.Backward(s.Index.Shown(s.state)) {
		if s.picture.Shows(other.ID, fact) {
			s.note(s.say("The same folder also holds $1.", s.mentionSeen(other.ID, fact)))
			break
		}
	}
	return s.bring(id, why)
}
