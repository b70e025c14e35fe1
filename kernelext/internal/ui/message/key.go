package message

import "fmt"

// A Key names a sentence of the catalogue, or a family of them.
type Key string

// In returns the key of one member of a family: In("view.check", Done) is
// "view.check.done". The catalogue must have every value that member can take.
func In[S ~string](family Key, member S) Key { return family + "." + Key(member) }

// Find is [In] for a family in which only some members have a sentence.
func Find(family Key, member string) (key Key, ok bool) {
	key = In(family, member)
	_, ok = lookUp(key)
	return key, ok
}

// TextIn is the sentence of In(family, member), for templates, which cannot call [In].
func (l Lang) TextIn(family Key, member any) string { return l.Text(In(family, fmt.Sprint(member))) }
