:- module(semsim_premises,
          [ is_premise_list/1,          % @Sentence
            joined_premises/2           % +Ids, -Joined
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
:- use_module(library(error), [existence_error/2]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../core/literal', [concept/3, literal/4]).
:- use_module('../logic/flat_forms', [with_structure/2]).
:- use_module(exports, []).

/** <module> Several sentences of the knowledge bases as one premise

They are joined as if they had been one text, in the order given. A name, or "the lease", is then
one thing in all of them.
*/

%!  is_premise_list(@Sentence) is semidet.
%
%   Sentence is a list of ids, and not one of literals.

is_premise_list(Sentence) :-
    is_list(Sentence),
    Sentence = [_|_],
    maplist(atom, Sentence).

%!  joined_premises(+Ids:list(atom), -Joined) is det.
%
%   Joined is joined(Text, Literals, Words, Qualifiers, Spans), as the facts of one sentence.
%
%   @error existence_error(sentence, Id)

joined_premises(Ids, joined(Text, Literals, Words, [structure(Groups)|Qualifiers], Spans)) :-
    foldl(premise, Ids, Parts, 0-0, _),
    maplist(arg(1), Parts, Texts),
    atomic_list_concat(Texts, ' ', Atom),
    atom_string(Atom, Text),
    maplist(column(Parts), [2, 3, 4, 5, 6], [Literals, Words, Groups, Own, Spans]),
    findall(Fact, mentioned_again(Parts, Fact), Referring),
    append(Own, Referring, Qualifiers).

column(Parts, Number, All) :-
    maplist(arg(Number), Parts, Lists),
    append(Lists, All).

premise(Id, part(Text, Literals, Words, [group(Items)], Qualifiers, Spans), Count-Offset, Next) :-
    ( user:lft(Id, full, Stored) -> true ; existence_error(sentence, Id) ),
    stored(user:sentence(Id), "", Text),
    stored(user:qualifiers(Id), [], Given),
    stored(user:words(Id), [], StoredWords),
    stored(user:spans(Id), [], StoredSpans),
    with_structure(form(Stored, Given), form(_, All)),
    memberchk(structure(Structure), All),
    findall(Fact, ( member(Fact, All), Fact \= structure(_), Fact \= skeleton(_) ), Kept),
    findall(X, ( member(Literal, Stored), literal(Literal, _, _, Xs), member(X, Xs) ), Found),
    sort(Found, Variables),
    foldl(renaming, Variables, Renamings, Count, Total),
    moved(Renamings-Offset, [Stored, StoredWords, Structure, Kept, StoredSpans],
          [Literals, Words, Items, Qualifiers, Spans]),
    string_length(Text, Length),
    End is Offset + Length + 1,
    Next = Total-End.

:- meta_predicate stored(1, +, -).

stored(Fact, Default, Value) :-
    ( call(Fact, Found) -> Value = Found ; Value = Default ).

renaming(X, X-Y, Count, Number) :-
    Number is Count + 1,
    atom_concat(x, Number, Y).

% Variables get their new names, and places their new offsets. A word stays, even if it is "x1".
moved(Move, Term, Moved) :-
    Move = Renamings-Offset,
    (   atom(Term)
    ->  ( memberchk(Term-New, Renamings) -> Moved = New ; Moved = Term )
    ;   \+ compound(Term)
    ->  Moved = Term
    ;   is_list(Term)
    ->  maplist(moved(Move), Term, Moved)
    ;   Term =.. [Name|Arguments],
        (   shape(Term, Shape)
        ->  maplist(moved_argument(Move, Offset), Shape, Arguments, Others)
        ;   maplist(moved(Move), Arguments, Others)
        ),
        Moved =.. [Name|Others]
    ).

shape(cue(_, _, _), [word, place, place]).
shape(at(_, _, _), [term, place, place]).
shape(whole_name(_, _, _), [term, place, word]).
shape(w(_, _, _), [word, word, term]).
shape(Literal, [word, term]) :- concept(Literal, _, _).
shape(Concept, [word]) :- functor(Concept, Kind, 1), memberchk(Kind, [n, v, m, o]).

moved_argument(_, _, word, Word, Word).
moved_argument(_, Offset, place, Place, Moved) :-
    Moved is Place + Offset.
moved_argument(Move, _, term, Term, Moved) :-
    moved(Move, Term, Moved).

mentioned_again(Parts, Fact) :-
    append(Earlier, [Later|_], Parts),
    referent(Later, Y, Description),
    once(( member(Part, Earlier), referent(Part, X, Description) )),
    member(Fact, [refers(Y, X), mentioned_again(X)]).

% A first mention of something definite, with the words by which it is known.
referent(part(_, Literals, _, _, Qualifiers, _), X, Word-Words) :-
    member(definite(X, _), Qualifiers),
    \+ memberchk(refers(X, _), Qualifiers),
    (   memberchk(n(Word, X), Literals)
    ;   memberchk(o(Word, X), Literals), memberchk(Word, [i, we, you])
    ),
    findall(Describing,
            ( memberchk(description(X, Ys), Qualifiers),
              member(Y, Ys),
              member(Literal, Literals),
              concept(Literal, Describing, Y)
            ),
            Words).
