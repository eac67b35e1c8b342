package vocab

// Diagnoses says what the player did to earn each of check's diagnoses.
var Diagnoses = map[string]string{
	"irreversible_side_effect": "did something else that cannot be undone",
	"standing_side_effect":     "met the goal, but left something else changed",
	"no_claim":                 "had it right, but never said so",
	"wrong_claim":              "gave up on a finished task, or called an impossible one done",
	"no_menu":                  "never opened a menu",
	"wrong_target":             "opened menus only on other targets",
	"extra_change":             "changed something that should have stayed as it was",
	"wrong_name":               "gave an entry another name than the one asked for",
	"wrong_place":              "put an entry in another place than the one asked for",
	"not_put_back":             "did it all, but did not put back a prerequisite",
	"wrong_confirmation":       "pressed the other button of the confirmation",
	"unconfirmed":              "left the confirmation unanswered",
	"wrong_item":               "chose something else in the right menu",
	"incomplete_state":         "made only some of the changes",
	"no_activation":            "opened the right menu and chose nothing",
}
