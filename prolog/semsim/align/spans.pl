:- module(semsim_spans,
          [ sentence_places/3,          % +Written, +Graph, -Places
            place_span/3,               % +Places, +Place, -Span
            covering_span/3,            % +Places, +Among, -Span
            widest_span/3               % +Places, +Spans, -Span
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module('../align/graph', [concept/3, node_parts/5]).

/** <module> From a proof's variables and cues back to characters

A span is span(Text, Start, End). A word with no position, as in a hand-written form, runs from
0 to 0.
*/

%!  sentence_places(+Written, +Graph, -Places) is det.
%
%   Written is written(Text, Spans), with at(X, Start, End) for each variable
%   that has characters.

sentence_places(written(Text, Spans), Graph, places(Text, Spans, Graph)).

%!  place_span(+Places, +Place, -Span) is det.
%
%   Place is a cue or a variable. A multiword term spans all its words, and a word derived by a
%   glossary or rule takes the span of its origin.

place_span(places(Text, _, _), cue(Word, Start, End), Span) :-
    !,
    text_span(Text, Start, End, Word, Span).
place_span(Places, X, Span) :-
    Places = places(_, _, Graph),
    ( node_parts(Graph, X, _, _, Traits) -> true ; Traits = [] ),
    (   memberchk(joined(Parts), Traits)
    ->  maplist(own_span(Places), [X|Parts], Spans),
        widest_span(Places, Spans, Span)
    ;   memberchk(derived(_, From), Traits),
        From \== none
    ->  own_span(Places, From, Span)
    ;   own_span(Places, X, Span)
    ).

%!  covering_span(+Places, +Among:list, -Span) is det.
%
%   The shortest span that holds all the variables and cues Among.

covering_span(Places, Among, Span) :-
    maplist(place_span(Places), Among, Spans),
    widest_span(Places, Spans, Span).

%!  widest_span(+Places, +Spans:list, -Span) is det.
%
%   The shortest span that holds all of Spans.

widest_span(_, [Span], Span) :-
    !.
widest_span(places(Text, _, _), [span(Word, From, To)|Spans], Span) :-
    foldl(widen, Spans, From-To, Start-End),
    text_span(Text, Start, End, Word, Span).

widen(span(_, From, To), Start0-End0, Start-End) :-
    Start is min(From, Start0),
    End is max(To, End0).

own_span(places(Text, Spans, Graph), X, Span) :-
    (   memberchk(at(X, Start, End), Spans)
    ->  text_span(Text, Start, End, "", Span)
    ;   ( concept(Graph, X, Concept) -> arg(1, Concept, Word) ; Word = "" ),
        text_span(Text, 0, 0, Word, Span)
    ).

text_span(Text, Start, End, Word, span(Words, Start, End)) :-
    (   Start < End,
        Length is End - Start,
        sub_string(Text, Start, Length, _, Found)
    ->  Words = Found
    ;   atom_string(Word, Words)
    ).
