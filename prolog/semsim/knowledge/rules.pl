:- module(semsim_rules,
          [ text_rules/3                % +File, +Text, -Rules
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nextto/3, select/3]).
:- use_module('../core/bad_input', [bad_input/3]).
:- use_module('../core/literal', [literal/4, relation/1]).
:- use_module('../core/spelling', [text_words/2]).
:- use_module('../lexicon/operators', [adverb_operator/1, determiner/2, subordinator/3]).
:- use_module('../lexicon/signatures', [auxiliary/3]).
:- use_module(syntax, [parse_clauses/3]).

/** <module> Check a user's rules, and turn them into data

A rule is a clause over literals, and may have several conclusions. A variable
that only the conclusions have stands for a new individual: here, the sale.

```
v(sell,Sale), sr(agent,Sale,Seller), sr(recipient,Sale,Buyer) :-
    v(buy,E), sr(agent,E,Buyer), sr(source,E,Seller).
```
*/

%!  text_rules(+File, +Text, -Rules:list) is det.
%
%   Each is `rule(Conclusions, Conditions, File, Line)`. It is ground: its
%   variables are `'$VAR'(Name)`. A word's signature is `signature(Fact, File, Line)`, and
%   `entails("shut down", "halted")` is `phrases(entails, First, Second, File, Line)`.
%
%   @error bad_input(File, Line, Message)

text_rules(File, Text, Rules) :-
    parse_clauses(File, Text, Clauses),
    maplist(clause_rule, Clauses, Rules),
    signatures_agree(Rules).

signatures_agree(Rules) :-
    findall(Kind-Word-Line-Values,
            ( member(signature(Fact, _, Line), Rules), Fact =.. [Kind, Word|Values] ),
            Found),
    msort(Found, Sorted),
    (   nextto(Kind-Word-First-Values, Kind-Word-Line-Others, Sorted),
        Values \== Others
    ->  memberchk(signature(_, File, Line), Rules),
        bad_input(File-Line, "line ~d gives \"~w\" another signature. Keep one.", [First, Word])
    ;   true
    ).

clause_rule(signature(File-Line, Written), signature(Fact, File, Line)) :-
    Written =.. [Kind, Spelt|Values],
    signature_form(Kind, Choices, Example),
    (   atom(Spelt),
        text_words(Spelt, [_|_]),
        maplist(memberchk, Values, Choices)
    ->  normal_argument(Spelt, Word, 0, _),
        Fact =.. [Kind, Word|Values]
    ;   bad_input(File-Line, "write ~w.", [Example])
    ),
    (   Kind \== modifier,
        has_fixed_meaning(Word)
    ->  bad_input(File-Line, "\"~w\" is read as an operator, which no signature changes.", [Word])
    ;   true
    ).
clause_rule(phrases(File-Line, Claim, First, Second), phrases(Claim, First, Second, File, Line)) :-
    (   member(Phrase, [First, Second]),
        text_words(Phrase, [])
    ->  bad_input(File-Line, "each of the two phrases needs a word.", [])
    ;   true
    ).
clause_rule(clause(File-Line, Head, Body), rule(Conclusions, Conditions, File, Line)) :-
    (   mistake(Head, Body, Place, Format, Arguments)
    ->  bad_input(Place, Format, Arguments)
    ;   foldl(normal_literal, Head, Conclusions, 0, Count),
        foldl(normal_literal, Body, Conditions, Count, _)
    ).

has_fixed_meaning(Word) :-
    (   determiner(Word, _)
    ;   subordinator(Word, present, _)
    ;   auxiliary(Word, frame(active, to), _)
    ;   adverb_operator(Word)
    ),
    !.

signature_form(implicative, [[yes, no, unknown], [yes, no, unknown]],
               "implicative(word, IfAffirmed, IfDenied), each of the two yes, no or unknown").
signature_form(monotonicity, [[[up], [down], [none]]],
               "monotonicity(word, [up]), or [down] or [none]").
signature_form(modifier, [[privative, uncertain, degree, intersective]],
               "modifier(word, privative), or uncertain, degree or intersective").

mistake([Place-_|Head], Body, Place, "this rule has over ~d literals. Split it.", [Most]) :-
    Most = 100,
    append(Head, Body, Others),
    length(Others, Count),
    Count >= Most.
mistake(Head, Body, Place, "there is no relation ~q. The relations are: ~w.", [Name, Known]) :-
    written(Head, Body, Place-sr(Name, _, _)),
    atom(Name),
    \+ relation(Name),
    findall(Relation, relation(Relation), Relations),
    atomic_list_concat(Relations, ', ', Known).
mistake(Head, Body, Place,
        "~q stands for an individual, so it must be a variable, such as X.", [Argument]) :-
    written(Head, Body, Place-Literal),
    literal(Literal, _, _, Arguments),
    member(Argument, Arguments),
    atom(Argument).
mistake(Head, Body, Place,
        "~w stands for a word, but no condition gives it one. \c
         Write a word in lower case.", [Name]) :-
    member(Place-Literal, Head),
    arg(1, Literal, '$VAR'(Name)),
    \+ ( Name \== '_', member(_-Condition, Body), arg(1, Condition, '$VAR'(Name)) ).
mistake(Head, Body, Place, "~w stands for both a word and an individual.", [Name]) :-
    written(Head, Body, Place-Literal),
    arg(1, Literal, '$VAR'(Name)),
    Name \== '_',
    written(Head, Body, _-Other),
    literal(Other, _, _, Arguments),
    memberchk('$VAR'(Name), Arguments).
mistake(Head, Body, Place,
        "the variable ~w appears only once. Check its spelling, write a word in lower case, \c
         or use _ for anything.", [Name]) :-
    findall(Name-Place,
            ( written(Head, Body, Place-Literal), arg(_, Literal, '$VAR'(Name)) ),
            Uses),
    select(Name-Place, Uses, Others),
    \+ sub_atom(Name, 0, _, _, '_'),
    \+ memberchk(Name-_, Others).

written(Head, Body, Literal) :-
    append(Head, Body, Literals),
    member(Literal, Literals).

% Words are in lower case, as in forms, and each _ gets a name of its own.
normal_literal(_-Written, Literal, Count0, Count) :-
    Written =.. [Kind|Arguments],
    foldl(normal_argument, Arguments, Normal, Count0, Count),
    Literal =.. [Kind|Normal].

normal_argument('$VAR'('_'), '$VAR'(Name), Count0, Count) :-
    !,
    atom_concat('', Count0, Name),
    Count is Count0 + 1.
normal_argument('$VAR'(Name), '$VAR'(Name), Count, Count) :-
    !.
normal_argument(Written, Word, Count, Count) :-
    downcase_atom(Written, Lower),
    atomic_list_concat(Words, ' ', Lower),
    atomic_list_concat(Words, '_', Word).
