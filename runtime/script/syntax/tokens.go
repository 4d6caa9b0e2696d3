package syntax

import (
	"cmp"
	"slices"

	"troupe/runtime/diag"
)

// TokenKind is what a piece of a script's text is, as an editor would colour it.
type TokenKind uint8

// The kinds of token.
const (
	NameToken TokenKind = iota
	KeywordToken
	VariableToken
	NumberToken
	TextToken
	SymbolToken
	CommentToken
	MistakeToken
)

// Token is a piece of a script's text.
type Token struct {
	Kind TokenKind
	Span Span
}

var tokenKinds = map[tokenKind]TokenKind{
	wordToken: NameToken, variableToken: VariableToken, numberToken: NumberToken, quotedToken: TextToken, symbolToken: SymbolToken, badToken: MistakeToken,
}

var keywords = slices.Concat(statementWords, declarationWords, []string{
	"and", "or", "not", "in", "else", "until", "every", "maintain", "priority", "with", "needs", "gives", "cost",
	"when", "once", "utility", "on", "success", "suspend", "resume", "finally",
})

// Keywords lists every word that can act as one.
func Keywords() []string { return slices.Clone(keywords) }

// Tokens splits any text into tokens, in order, with only white space between them. A word is a keyword only where it acts as one.
func Tokens(source string) []Token {
	p := newParser(source, diag.Place{})
	p.file()
	tokens := make([]Token, 0, len(p.tokens)+len(p.comments))
	for _, t := range p.tokens[:len(p.tokens)-1] {
		kind := tokenKinds[t.kind]
		if !t.named && slices.ContainsFunc(keywords, t.is) {
			kind = KeywordToken
		}
		tokens = append(tokens, Token{kind, Span{t.start, t.end}})
	}
	for _, c := range p.comments {
		tokens = append(tokens, Token{CommentToken, c.Span})
	}
	slices.SortFunc(tokens, func(a, b Token) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return tokens
}
