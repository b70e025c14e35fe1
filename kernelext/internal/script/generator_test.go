package script_test

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

//go:embed testdata/prelude.txt
var prelude string

// In a template, ‹T› is an expression of type T, ‹=T› something assignable, ‹%T› a variable, ‹+T› a
// new variable, ‹^› the newest variable, ‹?› any variable and ‹…› some statements.
// The first expression of each type is made of constants alone.
var expressions = map[string][]string{
	"int": {"‹digit›", "‹digit›", "‹int› + ‹int›", "(‹int› - ‹int›)", "‹int› * ‹int›", "(‹int› / (at(‹int›, 5) + 1))", "(‹int› % 7)", "-(‹int›)",
		"(‹=int› << at(‹int›, 70))", "(‹int› >> 1)", "(‹int› & ‹int›)", "(‹int› | ‹int›)", "(‹int› &^ ‹int›)", "(‹int› ^ ‹int›)", "^(‹int›)",
		"len(‹[]int›)", "len(‹string›)", "len(‹map[Point]int›)", "min(‹int›, ‹int›)", "max(‹int›, ‹int›, 2)", "int(‹uint8›)", "int(‹Cell›)", "int(‹int8›)",
		"Size / 2", "‹Point›.x", "‹Board›.Area()", "‹Player›.Area()", "‹Shape›.Area()", "‹*Node›.Area()", "‹func(int) int›(‹int›)", "tick()", "ticks",
		"‹map[string]int›[‹string›]", "‹map[Point]int›[‹Point›]", "sum(‹int›, ‹int›)", "sum(‹[]int›...)", "slices.Index(‹[]int›, ‹int›)",
		"choose(‹bool›, ‹int›, ‹int›)", "Point.Area(‹Point›)", "‹call›", "‹call›", "strings.Count(‹string›, \"a\")", "‹Player›.grid[1][at(‹int›, 2)]"},
	"float64": {"float64(‹digit›)", "0.5", "-1.25", "float64(1 / 2)", "1 / 4.0", "float64(‹int›)", "‹float64› + ‹float64›", "(‹float64› - ‹float64›)",
		"‹float64› * ‹float64›", "(‹float64› / ‹=float64›)", "-(‹float64›)", "math.Abs(‹float64›)", "math.Floor(‹float64›)", "max(‹float64›, ‹float64›)",
		"min(‹float64›, 0)", "‹Player›.score", "sum(‹float64›, 1)", "float64(float32(‹float64›) / 3)", "choose(‹bool›, ‹float64›, 2)"},
	"uint8": {"uint8(‹digit›)", "uint8(‹=int›)", "‹=uint8› * 37", "(‹=uint8› - ‹uint8›)", "(‹=uint8› << 3)", "^‹uint8›", "(‹string› + \"z\")[0]"},
	"int8":  {"int8(‹digit›)", "int8(‹=int›)", "‹=int8› * 53", "(‹=int8› >> ‹uint8›)", "(‹=int8› / -1)", "-(‹int8›)", "int8(‹=uint8›)"},
	"bool": {"true", "false", "(‹int› < ‹int›)", "(‹int› == ‹int›)", "(‹int› >= ‹int›)", "(‹float64› <= ‹float64›)", "(‹float64› != ‹float64›)", "(‹string› < ‹string›)",
		"(‹bool› && ‹bool›)", "(‹bool› || ‹bool›)", "!‹bool›", "(‹bool› == ‹bool›)", "(‹Point› == ‹Point›)", "(‹Board› != ‹Board›)", "(‹Cell› == (Cross))",
		"(‹*Node› == nil)", "(‹error› != nil)", "(‹[]int› == nil)", "slices.Contains(‹[]int›, ‹int›)", "errors.Is(‹error›, Foul{1})", "(‹any› == ‹int›)"},
	"string": {`"a"`, `"ñu"`, `""`, "short(‹string› + ‹string›)", "strconv.Itoa(‹int›)", "‹Cell›.String()", "‹Player›.Name", "strings.ToUpper(‹string›)",
		"short(fmt.Sprint(‹Cell›, ‹int›, ‹string›))", "string(rune(97 + at(‹int›, 26)))", "string([]rune(‹string›))", `fmt.Sprintf("%.3v", ‹Cell›)`},
	"Cell":   {"Cross", "Nought", "Empty", "Cell(at(‹int›, 3))", "‹Board›[at(‹int›, 4)]", "(3 - ‹Cell›)", "‹Player›.Mark"},
	"Board":  {"(Board{})", "(Board{‹Cell›, 3: ‹Cell›})", "‹Board›.With(‹int›, ‹Cell›)", "‹Player›.board", "choose(‹bool›, ‹Board›, ‹Board›)"},
	"Point":  {"(Point{1, 2})", "(Point{‹int›, ‹int›})", "(Point{y: ‹int›})", "‹Point›.Add(‹Point›)", "(*‹*Point›)", "‹Player›.Point"},
	"*Point": {"new(Point)", "(&Point{‹int›, 1})", "(&‹=Point›)"},
	"Player": {"(Player{})", "(Player{Point: ‹Point›, Name: ‹string›, score: ‹float64›})", "(Player{Mark: ‹Cell›, board: ‹Board›, grid: [2][2]int{{‹int›}, {1, ‹int›}}, moves: ‹[]int›})"},
	"*Node":  {"(*Node)(nil)", "(&Node{value: ‹int›, next: ‹*Node›})", "(&Node{kids: []Node{{value: ‹int›}, {next: ‹*Node›}}})"},
	"[]int": {"[]int{3, 1, 2}", "[]int{‹int›, ‹int›}", "make([]int, 2, 5)", "[]int(nil)", "slices.Clone(‹[]int›)", "append(slices.Clip(‹[]int›), ‹int›)",
		"‹=[2]int›[:]", "‹Player›.moves", "slices.Sorted(maps.Values(‹map[string]int›))"},
	"[2]int":         {"[2]int{}", "[...]int{‹int›, ‹int›}", "‹Player›.grid[0]"},
	"[]Point":        {"[]Point{{1, 1}, {0, 2}}", "[]Point{‹Point›, {‹int›, 0}, ‹Point›}", "slices.Clone(‹[]Point›)"},
	"map[string]int": {`map[string]int{"a": 1}`, "map[string]int{‹string›: ‹int›}", "maps.Clone(‹map[string]int›)", "make(map[string]int)"},
	"map[Point]int":  {"map[Point]int{}", "map[Point]int{{1, 2}: ‹int›}"},
	"func(int) int":  {"counter(0)", "counter(‹int›)", "func(d int) int { return d + ‹%int› }", "func(d int) int { ‹%int› += d; return ‹%int› * ‹%Point›.x }"},
	"Shape":          {"Shape(Point{2, 3})", "Shape(‹Point›)", "Shape(‹Board›)", "Shape(‹*Node›)", "Shape(‹Player›)"},
	"error":          {"error(nil)", "error(Foul{‹int›})", "errors.New(‹string›)", `fmt.Errorf("turn %d: %w", ‹int›, Foul{1})`},
	"any":            {"any(nil)", "any(‹int›)", "any(‹Cell›)", "any(‹Point›)", "any(‹string›)", "any(‹[2]int›)", "any(‹error›)", "any(‹float64›)"},
}

var places = map[string][]string{
	"int":     {"‹=Point›.x", "‹=Player›.y", "‹=[2]int›[at(‹int›, 2)]", "‹=*Point›.y", "ticks"},
	"float64": {"‹=Player›.score"},
	"Cell":    {"‹=Board›[at(‹int›, 4)]", "‹=Player›.Mark"},
	"Point":   {"‹=Player›.Point", "(*‹=*Point›)"},
	"Board":   {"‹=Player›.board"},
	"[2]int":  {"‹=Player›.grid[at(‹int›, 2)]"},
	"string":  {"‹=Player›.Name"},
}

// T and U stand for any type, the same throughout one statement.
var statements = []string{
	"‹+T› := ‹T›; _ = ‹^›", "‹+T› := ‹T›; _ = ‹^›", "var ‹+Player› Player; _ = ‹^›", "var ‹+int› int; _ = ‹^›", "var ‹+T› §T = ‹T›; _ = ‹^›",
	"‹=T› = ‹T›", "‹=T› = ‹T›", "‹=T›, ‹=U› = ‹T›, ‹U›", "‹=int›, ‹=int› = ‹int›, ‹int›",
	"‹=int› += ‹int›", "‹=int› *= ‹int›", "‹=int›++", "‹=float64› -= ‹float64›", "‹=uint8›--", "‹=int8› <<= 2", "‹=int› %= 5",
	"fmt.Println(‹?›, ‹?›)", "fmt.Println(‹?›, ‹?›, ‹?›)", "fmt.Println(‹int›, ‹float64›, ‹bool›)", `fmt.Printf("%v %+v %T\n", ‹?›, ‹?›, ‹?›)`,
	`fmt.Printf("%5d|%-4s|%q|%6.2f|%x|%d\n", ‹Cell›, ‹Cell›, ‹Board›, ‹float64›, ‹string›, ‹Point›)`, `fmt.Printf("%#v %s\n", ‹Player›, ‹Point›)`,
	`fmt.Print(‹Cell›, ‹Cell›, ‹string›, ‹int›, "\n")`,
	"if ‹bool› {\n‹…›}", "if ‹bool› {\n‹…›} else if ‹bool› {\n‹…›} else {\n‹…›}", "{\nif ‹+int› := ‹int›; ‹^› > 2 {\n‹…›}\n}",
	"{\nfor i := 0; i < 3; i++ {\n‹+int› := i; _ = ‹^›\n‹loop›}\n}", "{\nfor ‹+int› := range at(‹int›, 4) {\n_ = ‹^›\n‹loop›}\n}",
	"{\nfor i, ‹+Cell› := range ‹Board› {\n_, _ = i, ‹^›\n‹loop›}\n}", "{\nfor _, ‹+Point› := range ‹[]Point› {\n_ = ‹^›\n‹loop›}\n}",
	"for ‹=int› = range ‹[2]int› {\n‹loop›}", "for i, r := range ‹string› {\nfmt.Print(i, r, \" \")\n}", "for range 2 {\n}",
	"{\nfor _, ‹+int› := range slices.Backward(‹[]int›) {\n_ = ‹^›\n‹loop›}\n}",
	"{\nvar fs []func() int\nfor i, j := 0, 5; i < 3; i, j = i+1, j-1 {\nfs = append(fs, func() int { j++; return i*j + ‹int› })\n}\nfor _, f := range fs {\nfmt.Println(f(), f())\n}\n}",
	"{\nvar ps []*§T\nfor range 2 {\nv := ‹T›\nps = append(ps, &v)\n}\n*ps[0] = ‹T›\n‹=T› = *ps[1]\n}",
	"switch ‹int› {\ncase ‹=int›, 1:\n‹…›default:\n‹…›fallthrough\ncase 2:\n‹…›}", "switch {\ndefault:\n‹…›case ‹bool›, ‹bool›:\n‹…›}",
	"switch c := ‹Cell›; c {\ncase Cross:\nif ‹bool› {\nbreak\n}\n‹…›case Nought, Empty:\n‹…›}",
	"switch v := ‹any›.(type) {\ncase nil:\n‹…›case int:\n‹=int› = v\ncase Cell, string:\nfmt.Println(v)\ncase Shape:\nfmt.Println(v.Area())\ncase error:\nfmt.Println(v.Error())\n}",
	"if p, ok := ‹Shape›.(Point); ok {\n‹=Point› = p\n}", "‹=int›, ‹=bool› = ‹map[string]int›[‹string›]", "‹=int›, ‹=error› = divide(‹int›, ‹int›)",
	"‹=map[string]int›[‹string›] += ‹int›", "‹=map[Point]int›[‹Point›]++", "delete(‹=map[string]int›, ‹string›)", "clear(‹[]int›)",
	"‹=Point›.Move(‹int›)", "‹=Board›.Set(‹int›, ‹Cell›)", "‹=Player›.Move(1)", "copy(‹[]int›, ‹[]int›)", "sort.Ints(‹[]int›)", "slices.Reverse(‹[]Point›)",
	"{\nps := ‹[]Point›\nsort.Slice(ps, func(i, j int) bool { return ps[i].x < ps[j].x })\nfmt.Println(ps)\n}",
	"slices.SortFunc(‹[]Point›, func(a, b Point) int { return at(b.y, 9) - at(a.y, 9) })",
	"{\narea := ‹=Point›.Area\n‹…›fmt.Println(area())\n}", "{\nmove := ‹=Point›.Move\n‹…›move(2)\n}",
	"{\nvar s Stack[§T]\ns.Push(‹T›)\n‹=T›, ‹=bool› = s.Pop()\n}",
	"func() {\ndefer fmt.Println(‹?›)\ndefer func(n int) { ‹=int› = n }(‹int›)\n‹func›}()", "try(func() {\n‹func›})",
	"try(func() { s, i := ‹[]int›, ‹int›; fmt.Println(s[i]) })", "try(func() { a, b := ‹int›, ‹int›; fmt.Println(a / b) })",
	"try(func() { s, i := slices.Clip(‹[]int›), ‹int›; fmt.Println(s[i:2]) })", "try(func() { n := ‹*Node›; fmt.Println(n.next.value) })",
	"try(func() { fmt.Println(‹any›.(Point)) })", "try(func() { panic(‹any›) })", `fmt.Printf("%T\n", ‹any›)`,
	"{\nvar foul Foul\nif errors.As(‹error›, &foul) {\nfmt.Println(foul.square)\n}\n}",
	`fmt.Println(‹bool›, ‹Point›, ‹uint8›, ‹Board›, ‹map[string]int›, ‹Player›, ‹string›, ‹call›)`,
	"‹jump›", "‹jump›",
}

// unprintable types would print as addresses.
var unprintable = map[string]bool{"func(int) int": true}

var (
	hole      = regexp.MustCompile(`‹([^›]*)›|§[TU]`)
	typeNames = strings.Split("int,int,int,float64,bool,string,uint8,int8,Cell,Board,Point,*Point,Player,*Node,[]int,[2]int,[]Point,map[string]int,map[Point]int,func(int) int,Shape,error,any", ",")
)

type variable struct{ name, typ string }

// A generator writes one program in a student's style.
type generator struct {
	*rand.Rand
	scope []variable
	// calls are templates that call the functions written so far, and jumps the statements that may leave the current one.
	calls, jumps []string
	names, depth int
}

func (g *generator) pick(list []string) string { return list[g.IntN(len(list))] }

func (g *generator) name() string {
	g.names++
	return fmt.Sprint("v", g.names)
}

func (g *generator) fill(template string) string {
	g.depth++
	defer func() { g.depth-- }()
	named := map[string]string{"T": g.pick(typeNames), "U": g.pick(typeNames)}
	resolve := func(t string) string {
		if named[t] != "" {
			return named[t]
		}
		return t
	}
	var newest variable
	return hole.ReplaceAllStringFunc(template, func(h string) string {
		switch what := strings.Trim(h, "‹›§"); {
		case strings.HasPrefix(h, "§"):
			return resolve(what)
		case what == "digit":
			return fmt.Sprint(g.IntN(10))
		case what == "call":
			return g.fill(g.pick(g.calls))
		case what == "jump":
			return "if " + g.expression("bool") + " {\n" + g.fill(g.pick(g.jumps)) + "\n}"
		case what == "…":
			return g.block(g.jumps)
		case what == "loop":
			return g.block(append([]string{"break", "continue"}, g.jumps...))
		case what == "func":
			return g.block([]string{"return"})
		case what == "?":
			return g.printable()
		case what == "^":
			g.scope = append(g.scope, newest)
			return newest.name
		case what[0] == '+':
			newest = variable{g.name(), resolve(what[1:])}
			return newest.name
		case what[0] == '%':
			return g.variable(resolve(what[1:]))
		case what[0] == '=':
			return g.place(resolve(what[1:]))
		default:
			return g.expression(resolve(what))
		}
	})
}

func (g *generator) variable(t string) string {
	var names []string
	for _, v := range g.scope {
		if v.typ == t {
			names = append(names, v.name)
		}
	}
	return g.pick(names[max(0, len(names)-3):])
}

func (g *generator) printable() string {
	for {
		if v := g.scope[len(g.scope)-1-g.IntN(1+g.IntN(len(g.scope)))]; !unprintable[v.typ] {
			return v.name
		}
	}
}

func (g *generator) place(t string) string {
	if places[t] != nil && g.depth < 8 && g.IntN(3) == 0 {
		return g.fill(g.pick(places[t]))
	}
	return g.variable(t)
}

func (g *generator) expression(t string) string {
	if g.IntN(8) < g.depth {
		return g.variable(t)
	}
	return g.fill(g.pick(expressions[t]))
}

func (g *generator) block(jumps []string) string {
	scope, outer := len(g.scope), g.jumps
	g.jumps = jumps
	var text strings.Builder
	for range max(0, 4-g.depth) + g.IntN(2) {
		template, before := g.pick(statements), len(g.scope)
		text.WriteString(g.fill(template) + "\n")
		if strings.HasPrefix(template, "{") {
			g.scope = g.scope[:before]
		}
	}
	g.scope, g.jumps = g.scope[:scope], outer
	return text.String()
}

func generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 7)), calls: []string{"tick()"}}
	program := prelude
	for i, t := range typeNames {
		g.scope = append(g.scope, variable{fmt.Sprint("g", i), t})
		program += fmt.Sprintf("var g%d %s = %s\n", i, t, g.fill(expressions[t][0]))
	}
	globals := len(g.scope)
	for i := range 3 {
		a, result := g.pick(typeNames), g.pick(typeNames)
		g.scope = append(g.scope[:globals], variable{"a", a}, variable{"n", "int"})
		start := g.expression(result)
		g.scope = append(g.scope, variable{"r", result})
		body := g.block([]string{"return", "return ‹int›, ‹" + result + "›"})
		program += fmt.Sprintf("func f%d(fuel int, a %s) (n int, r %s) {\nr = %s\n%sif fuel > 0 {\nn, r = f%[1]d(fuel-1, %[6]s)\n}\nreturn n + %[7]s, r\n}\n",
			i, a, result, start, body, g.expression(a), g.expression("int"))
		program += fmt.Sprintf("func first%d(n int, _ %s) int { return n }\n", i, result)
		if i < 2 {
			g.calls = []string{"tick()", fmt.Sprintf("first%d(f%[1]d(0, ‹%s›))", i, a)}
		}
		program += fmt.Sprintf("func run%d() { fmt.Println(first%[1]d(f%[1]d(2, g%d))) }\n", i, slices.Index(typeNames, a))
	}
	g.scope = g.scope[:globals]
	program += "func main() {\ntry(run0)\ntry(run1)\ntry(run2)\n"
	for range 3 {
		program += "try(func() {\n" + g.block([]string{"return"}) + "})\n"
	}
	for _, v := range g.scope {
		if !unprintable[v.typ] {
			program += "fmt.Println(" + v.name + ")\n"
		}
	}
	return program + "}\n"
}
