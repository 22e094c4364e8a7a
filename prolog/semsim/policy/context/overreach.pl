:- module(semsim_context_overreach,
          [ overreach/4,                % +Claim, +Words, +Sentences, -Kind
            loosens_limit/3             % +Claim, +Own, +Given
          ]).
:- use_module(library(lists), [append/3, intersection/3, member/2, subtract/3]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../lexicon/operators', [lexical_entry/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(causes, [reverses_cause/2]).
:- use_module(splices, [is_spliced/2]).
:- use_module(tokens, [is_main/2, is_subject/1, phrase_of/3, shared/3, stems/2]).

/** <module> A claim that has its source's words, without what limits them

Such a claim fools a model. These rules read the parse alone, so they hold however loosely the
proof has aligned the two. A token is as in tokens.pl.
*/

%!  overreach(+Claim:list, +Words:list(atom), +Sentences:list(list), -Kind:atom) is nondet.
%
%   Claim and each of Sentences are tokens. Words has the forms and the stems of the claim, and of
%   its question and headings, with their synonyms. Kind is what the claim has dropped: a
%   `condition`, an `exception`, an `accuser`, a `group`, a `mood`, the `subject` or the `cause`.

overreach(Claim, Words, Sentences, Kind) :-
    (   member(Kind, [condition, exception, accuser, group, mood]),
        once(drops(Kind, Claim, Words, Sentences))
    ;   once(is_spliced(Claim, Sentences)),
        Kind = subject
    ;   reverses_cause(Claim, Sentences),
        Kind = cause
    ).

% It is said under an "if" of which the claim has no trace, or little if it says "always".
drops(condition, Claim, Words, Sentences) :-
    \+ ( member(Word, Words), ( word_class(condition, Word) ; conditional_mood(Word) ) ),
    member(Tokens, Sentences),
    conditional(Tokens, Condition, Consequence),
    shared(Words, Condition, Kept),
    length(Condition, Size),
    ( is_sweeping(Claim) -> 3*Kept < Size ; Kept =:= 0 ),
    shared(Words, Consequence, Said),
    (   rests_on(Claim, Words, Sentences, Tokens, Count)
    ->  Said + Kept >= Count
    ;   length(Consequence, Said),              % it is one of the claim's clauses, whole
        Said >= 3,
        \+ ( member(Other, Sentences), Other \== Tokens, stems(Other, Stems),
             subtract(Consequence, Stems, []) )
    ).
% "All but the archive" is not "all".
drops(exception, Claim, Words, Sentences) :-
    is_sweeping(Claim),
    \+ ( member(Word, Words), is_excepting(Word) ),
    member(Tokens, Sentences),
    append(Before, [token(_, Link, _, _, _, _)|After], Tokens),
    is_excepting(Link),
    once(( is_sweeping(Before) ; memberchk(token(_, _, _, _, neg, _), Before) )),
    stems(After, Excepted),
    stems(Before, Said),
    shared(Words, Said, Count),
    shared(Words, Excepted, Kept),
    Count >= max(2, 2*Kept).
% A summary may leave out who gave a fact, but not that it is only one side's word.
drops(accuser, Claim, Words, Sentences) :-
    \+ ( member(token(_, Form, Stem, _, _, _), Claim),
         member(Word, [Form, Stem]),
         member(Class, [accuser, accusing, plain_report]),
         word_class(Class, Word)
       ),
    member(Tokens, Sentences),
    is_accusation(Tokens),
    rests_on(Claim, Words, Sentences, Tokens, _).
% What holds of "permanent staff" need not hold of "staff", or of "everyone".
drops(group, Claim, Words, Sentences) :-
    generalises(Claim, Meant),
    member(Tokens, Sentences),
    limited_group(Tokens, Noun, Limit),
    ( Meant == everyone -> \+ has_universal(Tokens) ; Meant == Noun ),
    intersection(Limit, Words, []),
    rests_on(Claim, Words, Sentences, Tokens, _).
% "The bill would provide $5m" is not "clinics have received $5m".
drops(mood, Claim, Words, Sentences) :-
    is_reported_as_done(Claim),
    member(Tokens, Sentences),
    (   member(token(_, Modal, _, _, aux, Verb), Tokens),
        memberchk(Modal, [would, could, might, may]),
        memberchk(token(Verb, _, _, _, _, Verb), Tokens),
        \+ ( member(token(_, _, _, 'VBD', _, _), Tokens) ),
        \+ ( Modal == could, memberchk(token(_, _, _, _, neg, Verb), Tokens) )
    ;   member(token(_, Hedge, _, _, amod, Noun), Tokens),          % "the suspected cause"
        memberchk(Hedge, [suspected, alleged, possible, probable, likely, potential, presumed]),
        memberchk(token(Noun, _, Stem, _, attr, _), Tokens),
        memberchk(Stem, Words),
        \+ memberchk(Hedge, Words)
    ),
    rests_on(Claim, Words, Sentences, Tokens, _).
% "A bill that would cap fees" is not "fees are capped".
drops(mood, Claim, _, Sentences) :-
    \+ memberchk(token(_, _, _, 'MD', _, _), Claim),
    member(token(Root, _, Stem, Tag, _, Root), Claim),
    \+ ( Stem == '' ; Tag == 'VBG' ),
    once(( member(Tokens, Sentences), mood_of(Tokens, Stem, supposed) )),
    \+ ( member(Other, Sentences), mood_of(Other, Stem, stated) ).
% "The city has proposed a tax" is not "the city charges a tax".
drops(mood, Claim, Words, Sentences) :-
    \+ ( member(token(_, _, Stem, Tag, Relation, _), Claim),
         ( Tag == 'MD' ; memberchk(Relation, [xcomp, ccomp]) ; word_class(proposing, Stem) )
       ),
    member(Tokens, Sentences),
    member(token(Verb, _, Proposing, _, _, Verb), Tokens),
    word_class(proposing, Proposing),
    \+ memberchk(Proposing, Words),
    memberchk(token(_, _, Thing, _, dobj, Verb), Tokens),
    memberchk(token(_, _, Thing, _, dobj, Above), Claim),
    is_main(Claim, Above),
    rests_on(Claim, Words, Sentences, Tokens, _).

% After "said that" or with "later", "would" is only the future of a past time.
mood_of(Tokens, Stem, Mood) :-
    member(token(Verb, _, Stem, Tag, Relation, _), Tokens),
    sub_atom(Tag, 0, _, _, 'VB'),
    (   Relation \== ccomp,
        memberchk(token(_, would, _, _, aux, Verb), Tokens),
        \+ ( member(token(_, Form, _, _, _, Verb), Tokens),
             memberchk(Form, [later, eventually, often, soon, then])
           )
    ->  Mood = supposed
    ;   Mood = stated
    ).

% In the past or the perfect, with nothing that leaves it open.
is_reported_as_done(Tokens) :-
    member(token(Verb, _, _, Tag, _, Verb), Tokens),
    ( Tag == 'VBD' ; Tag == 'VBN', member(token(_, _, _, _, aux, Verb), Tokens) ),
    \+ ( member(token(_, _, _, Own, Relation, _), Tokens),
         ( Own == 'MD' ; memberchk(Relation, [xcomp, ccomp]) )
       ),
    !.

%!  loosens_limit(+Claim:list, +Own:list, +Given:list) is semidet.
%
%   Own and Given are the values of a claim and of its premise. Who must pay within 45 days does pay
%   within 60, but the rule is not that.

loosens_limit(Claim, Own, Given) :-
    once(( member(token(Position, Form, Stem, Tag, _, Head), Claim),
           ( memberchk(Form, [must, shall, should]) ; memberchk(Stem, [requir, require, need])
           ; Position-Tag == Head-'VB'
           )
         )),
    member(Value, Own),
    is_bound(Value),
    \+ ( member(Same, Given), compare_values(Value, Same, equal) ),
    member(Other, Given),
    is_bound(Other),
    compare_values(Value, Other, Relation),
    memberchk(Relation, [wider, narrower]),
    !.

is_bound(Value) :-
    arg(1, Value, Extent),
    functor(Extent, Name, _),
    memberchk(Name, [at_most, less_than, at_least, more_than]).

% Tokens has Count of the claim's words: half of them, and more than any other sentence.
rests_on(Claim, Words, Sentences, Tokens, Count) :-
    stems(Tokens, All),
    shared(Words, All, Count),
    stems(Claim, Claimed),
    length(Claimed, Length),
    Count >= max(2, Length/2),
    \+ ( member(Other, Sentences), Other \== Tokens, stems(Other, Stems),
         shared(Words, Stems, Rival), Rival >= Count ).

conditional_mood(would).
conditional_mood(depending).

% The stems that only the condition has, and those of the clause that it governs.
conditional(Tokens, Condition, Consequence) :-
    condition(Tokens, Inside, Clause),
    subtract(Clause, Inside, Outside),
    stems(Inside, Own),
    stems(Outside, Consequence),
    subtract(Own, Consequence, Condition),
    once(( member(Stem, Condition), \+ is_at_will(Stem) )).

condition(Tokens, Inside, Clause) :-
    member(token(_, Link, _, _, mark, Verb), Tokens),
    memberchk(Link, [if, unless, once]),
    ( Link == once -> memberchk(token(_, _, _, 'MD', _, _), Tokens) ; true ),
    memberchk(token(Verb, _, _, _, advcl, Head), Tokens),
    \+ ( member(token(_, Form, _, _, _, Verb), Tokens), memberchk(Form, [even, as]) ),
    phrase_of(Tokens, Verb, Inside),
    phrase_of(Tokens, Head, Clause).
condition(Tokens, Inside, Tokens) :-
    append(_, [token(_, only, _, _, _, _), token(_, Link, _, _, _, Verb)|_], Tokens),
    memberchk(Link, [when, while, after, once]),
    phrase_of(Tokens, Verb, Inside).
% The parser attaches "provided that" or "as long as" in many ways, but finds the clause after it.
condition(Tokens, Inside, Tokens) :-
    append(_, Rest, Tokens),
    conditional_link(Rest, After),
    once(( member(token(Subject, _, _, _, Relation, Verb), After), is_subject(Relation) )),
    phrase_of(Tokens, Subject, [First|_]),
    After = [First|_],
    phrase_of(Tokens, Verb, Inside).

conditional_link(Tokens, After) :-
    Tokens = [token(_, First, _, _, Relation, _)|_],
    \+ memberchk(Relation, ['ROOT', conj, ccomp, relcl]),     % "the law provided that"
    if_phrase(First, Forms),
    spelt(Forms, Tokens, After).

% The lexicon's other words for "if", by their first.
term_expansion(if_phrases, Facts) :-
    findall(if_phrase(First, [First|Rest]),
            ( lexical_entry(Phrase, subordinator(Part), if),
              Part \== preposition,
              \+ memberchk(Phrase, [if, whenever]),
              atomic_list_concat([First|Rest], '_', Phrase)
            ),
            Facts).

if_phrases.

spelt([], Tokens, Tokens).
spelt([Form|Forms], [token(_, Form, _, _, _, _)|Tokens], After) :-
    spelt(Forms, Tokens, After).

% "If you like" holds nothing back.
is_at_will(Stem) :-
    memberchk(Stem, [like, want, wish, prefer, choose, desire, need, necessary, possible]).

is_sweeping(Tokens) :-
    ( has_universal(Tokens) -> true ; memberchk(token(_, never, _, _, _, _), Tokens) ).

has_universal(Tokens) :-
    member(token(_, Form, _, _, _, _), Tokens),
    memberchk(Form, [all, every, each, any, everyone, everybody, everything, anyone, always]),
    !.

is_excepting(Form) :-
    memberchk(Form, [except, exception, excluding, barring, apart, aside]).

% "According to prosecutors", or "the lawsuit says".
is_accusation(Tokens) :-
    member(token(_, _, Stem, _, Relation, Head), Tokens),
    word_class(accuser, Stem),
    (   Relation == nsubj
    ->  is_main(Tokens, Head),
        memberchk(token(Head, _, Verb, _, _, _), Tokens),
        once(( word_class(plain_report, Verb) ; word_class(accusing, Verb) )),
        memberchk(token(_, _, _, _, ccomp, Head), Tokens)
    ;   Relation == pobj,
        Before is Head - 1,
        memberchk(token(Before, according, _, _, _, _), Tokens)
    ),
    !.

% The claim is a rule for `everyone`, or for all who go by one noun.
generalises(Claim, Meant) :-
    member(token(Position, Form, Stem, Tag, Relation, Verb), Claim),
    is_subject(Relation),
    is_main(Claim, Verb),
    is_a_rule(Claim, Verb),
    (   (   memberchk(Form, [everyone, everybody, anyone, anybody])
        ;   member(token(_, Word, _, _, _, _), Claim),
            memberchk(Word, [whatever, regardless, irrespective])
        )
    ->  Meant = everyone
    ;   (   phrase_of(Claim, Position, [token(_, Word, _, _, det, _), _])
        ->  memberchk(Word, [all, any, every, each])
        ;   Tag == 'NNS',
            phrase_of(Claim, Position, [_])
        ),
        Meant = Stem
    ).

% Said in the present, or with a modal. A report of what some people did is none.
is_a_rule(Tokens, Verb) :-
    \+ memberchk(token(_, _, _, _, ccomp, Verb), Tokens),
    member(token(Position, _, _, Tag, Relation, Head), Tokens),
    (   Head-Tag == Verb-'MD'
    ;   ( Position == Verb ; Head-Relation == Verb-auxpass ),
        memberchk(Tag, ['VBP', 'VBZ'])
    ),
    !.

% Those of whom a rule holds, or for whom. Limit has the stems that narrow them down.
limited_group(Tokens, Noun, Limit) :-
    member(token(Position, _, Noun, 'NNS', Relation, Head), Tokens),
    (   is_subject(Relation)
    ->  Verb = Head
    ;   Relation == pobj,
        memberchk(token(Head, Preposition, _, _, _, _), Tokens),
        memberchk(Preposition, [for, to]),
        memberchk(token(_, _, _, _, acl, Position), Tokens),
        memberchk(token(Verb, _, _, _, _, Verb), Tokens)
    ),
    is_main(Tokens, Verb),
    is_a_rule(Tokens, Verb),
    findall(Token,
            ( member(token(Child, _, _, _, Link, Position), Tokens),
              memberchk(Link, [amod, compound, acl, relcl, prep]),
              phrase_of(Tokens, Child, Phrase),
              Phrase = [token(Start, _, _, _, _, _)|_],
              Before is Start - 1,
              \+ memberchk(token(Before, ',', _, _, _, _), Tokens),
              member(Token, Phrase)
            ),
            Modifiers),
    stems(Modifiers, Limit),
    Limit \== [].
