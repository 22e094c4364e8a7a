:- module(semsim_comparison_spans,
          [ sentence_places/3,          % +Sentence, +Reworded, -Places
            covering_span/3             % +Places, +Among, -Span
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(exports, [kb_text/2]).
:- use_module('../core/literal', [concept/3]).
:- use_module(forms, [sentence_literals/2]).

/** <module> From a proof's variables and cues back to characters

A span is span(Text, Start, End). What is in no text has its word, from 0 to 0.
*/

%!  sentence_places(+Sentence, +Reworded:list, -Places) is det.
%
%   Reworded has `[X, Origin]` for each node that stands for other words than its own.

sentence_places(Sentence, Reworded, Places) :-
    kb_text(Sentence, Text),
    sentence_literals(Sentence, Literals),
    findall(X-cue(Word, 0, 0), ( member(Literal, Literals), concept(Literal, Word, X) ), Written),
    findall(X-cue("", Start, End),
            ( atomic(Sentence), user:spans(Sentence, Spans), member(at(X, Start, End), Spans) ),
            Exported),
    append(Exported, Written, Cues),
    foldl(reword(places(Text, Cues)), Reworded, places(Text, Cues), Places).

reword(Original, [X, Origin], places(Text, Cues), places(Text, [X-cue(Words, Start, End)|Cues])) :-
    covering_span(Original, Origin, span(Words, Start, End)).

%!  covering_span(+Places, +Among:list, -Span) is det.
%
%   The shortest span that holds all the variables and cues Among.

covering_span(places(Text, Cues), Among, span(Words, Start, End)) :-
    maplist(place_cue(Cues), Among, Found),
    aggregate_all(min(From)-max(To), member(cue(_, From, To), Found), Start-End),
    (   Start < End
    ->  Length is End - Start,
        sub_string(Text, Start, Length, _, Words)
    ;   Found = [cue(Word, _, _)|_],
        atom_string(Word, Words)
    ).

place_cue(Cues, Place, Cue) :-
    ( Place = cue(_, _, _) -> Cue = Place ; memberchk(Place-Cue, Cues) ).
