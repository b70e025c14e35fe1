package agentfile

import "github.com/samuel/samuel/engine/game"

// Verify returns an [*Error] unless data is a whole agent of g, of any kind. It does
// not try the agent on the rules, which may have been changed since it was trained.
func Verify(name string, data []byte, g game.Game) error {
	_, err := unseal(name, data, g, qTable)
	if isOtherKind(err) {
		return nil
	}
	return err
}
