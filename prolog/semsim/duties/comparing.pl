:- module(semsim_duty_comparing,
          [ with_answers/4,             % +Answers, -Judge, :Goal, -Result
            is_within/4,                % +Deed, +Wider, +Judge, -Used
            follows_but_for_amounts/4,  % +Deed, +Other, +Judge, -Used
            counterparts/3,             % +Amounts, +Others, -Pairs
            is_sure/3,                  % +Least, +Used, +Judge
            same_object/2,              % +Deed, +Other
            same_conditions/3,          % +Gist, +Other, +Judge
            same_start/2                % +Since, +Other
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, select/3, subtract/3]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/modifiers', [hedging_word/1]).
:- use_module('../lexicon/obligations', [drafting_word/2, same_event/2]).
:- use_module('../lexicon/parties', [party_side/3]).

/** <module> Whether one deed is a case of another

Deeds and limits are those of gist.pl. Where their words do not settle it, the question goes to the
judge of sentences, which needs a parse. So a goal is run with the answers so far, and what it
wanted to know besides is returned for the caller to find out.

A question is follows(Premise, Goal), of two sentences. An answer is Question-Confidence: 1 for a
proof, and otherwise the probability that an inference model gives it, or 0 if none is asked.
*/

:- meta_predicate with_answers(+, -, 0, -).

least_confidence(0.6).

%!  with_answers(+Answers:list(pair), -Judge, :Goal, -Result) is det.
%
%   Result is `true` if Goal succeeds, questions(Questions) if it may once those are answered, and
%   otherwise `none`.

with_answers(Answers, Judge, Goal, Result) :-
    Judge = judge(Answers, []),
    (   call(Goal)
    ->  Result = true
    ;   arg(2, Judge, [First|Others])
    ->  Result = questions([First|Others])
    ;   Result = none
    ).

% An open question is noted so that it outlives the failure.
follows(Premise, Goal, Judge, [Question]) :-
    Question = follows(Premise, Goal),
    Judge = judge(Answers, Open),
    (   memberchk(Question-Confidence, Answers)
    ->  least_confidence(Least),
        Confidence >= Least
    ;   \+ memberchk(Question, Open),
        nb_setarg(2, Judge, [Question|Open]),
        fail
    ).

%!  is_sure(+Least:float, +Used:list, +Judge) is semidet.
%
%   Each of these answers has at least this confidence.

is_sure(Least, Used, judge(Answers, _)) :-
    forall(( member(Question, Used), memberchk(Question-Belief, Answers) ), Belief >= Least).

%!  is_within(+Deed, +Wider, +Judge, -Used:list) is semidet.
%
%   To do Deed is to do Wider, amounts aside. Used has the questions that this rests on.

is_within(Deed, Wider, Judge, Used) :-
    Deed = deed([Verb|Key], Heads, _, _),
    Wider = deed([WiderVerb|WiderKey], WiderHeads, _, _),
    (   Verb == WiderVerb,
        subtract(WiderKey, Key, []),
        subtract(WiderHeads, Heads, []),
        subtract(Key, WiderKey, Added),
        \+ ( member(Word, Added), may_widen(Word) )
    ->  Used = []
    ;   shares_matter([Verb|Key], [WiderVerb|WiderKey]),
        texts(Deed, Wider, Own, Other),
        maplist(sentence, [Own, Other], [Premise, Goal]),
        follows(Premise, Goal, Judge, Used),
        differing([Verb|Key], [WiderVerb|WiderKey], Count),
        % The model is quick to find a long deed, or one with another verb, within another.
        (   Count > 7
        ->  is_sure(0.97, Used, Judge)
        ;   Verb == WiderVerb, Count =< 5
        ->  true
        ;   is_sure(0.8, Used, Judge)
        )
    ).

% "Or" offers another deed, and a former tenant is no tenant.
may_widen(Word) :-
    ( Word = _-Lemma -> true ; Lemma = Word ),
    ( memberchk(Lemma, [or, not, no, other]) ; hedging_word(Lemma) ),
    !.

differing(Key, Other, Count) :-
    aggregate_all(count,
                  ( member(Own-Theirs, [Key-Other, Other-Key]),
                    member(Word, Own),
                    \+ shares_word([Word], Theirs)
                  ),
                  Count).

shares_matter([Verb|Key], [Other|OtherKey]) :-
    (   Verb == Other
    ->  \+ ( Key = [_, _, _|_], OtherKey = [_, _, _|_], \+ shares_word(Key, OtherKey) )
    ;   shares_word([Verb|Key], [Other|OtherKey])
    ).

shares_word(Key, Others) :-
    member(Word, Key),
    bare(Word, Lemma),
    member(Other, Others),
    bare(Other, Kin),
    are_kin(Lemma, Kin),
    !.

bare(Word, Lemma) :-
    ( Word = _-Own -> Lemma = Own ; Lemma = Word ).

%!  counterparts(+Amounts:list, +Others:list, -Pairs:list(pair)) is det.
%
%   Pairs has each amount that Others lack, with the first of theirs that measures the same thing.

counterparts([], _, []).
counterparts([Amount|Amounts], Others, Pairs) :-
    Amount = amount(Value, _),
    (   select(amount(Same, _), Others, Rest), compare_values(Value, Same, equal)
    ->  Pairs = Later
    ;   select(Other, Others, Rest),
        Other = amount(Theirs, _),
        \+ memberchk(amount(Theirs, _), Amounts),
        \+ compare_values(Value, Theirs, incomparable)
    ->  Pairs = [Amount-Other|Later]
    ;   Pairs-Rest = Later-Others
    ),
    counterparts(Amounts, Rest, Later).

% The texts of two deeds, the second with the amounts of the first in the place of its own.
texts(deed(_, _, Parts, Amounts), deed(_, _, OtherParts, Others), Text, OtherText) :-
    counterparts(Amounts, Others, Pairs),
    maplist(part_text([]), Parts, Texts),
    maplist(part_text(Pairs), OtherParts, OtherTexts),
    atomic_list_concat(Texts, ' ', Text),
    atomic_list_concat(OtherTexts, ' ', OtherText).

part_text(Pairs, Part, Text) :-
    (   Part = amount(Own)
    ->  ( memberchk(amount(_, Other)-amount(_, Own), Pairs) -> Text = Other ; Text = Own )
    ;   Text = Part
    ).

sentence(Deed, Sentence) :-
    atomic_list_concat(['They will ', Deed, '.'], Sentence).

%!  follows_but_for_amounts(+Statement, +Other, +Judge, -Used:list) is semidet.
%
%   Of two whole statements, as deeds, Other would follow if they had the same amounts.

follows_but_for_amounts(Statement, Other, Judge, Used) :-
    maplist(arg(1), [Statement, Other], [Key, OtherKey]),
    (   Key == OtherKey
    ->  Used = []
    ;   Key = [_|Own],
        OtherKey = [_|Theirs],
        shares_word(Own, Theirs),
        % "$5 a day" can stand for "$7", but not the other way round.
        ( texts(Statement, Other, A, B) ; texts(Other, Statement, B, A) ),
        follows(A, B, Judge, Used)
    ->  true
    ).

%!  same_object(+Deed, +Other) is semidet.
%
%   The two differ at most in their verb, in how it is done, and in what one of them leaves out.

same_object(deed([_|Key], _, _, _), deed([_|Other], _, _, _)) :-
    subtract(Key, Other, Own),
    subtract(Other, Key, Theirs),
    append(Own, Theirs, Differing),
    (   exclude(is_manner, Differing, [])
    ->  true
    ;   ( Own == [] ; Theirs == [] ),           % "issue a credit note for the goods"
        forall(member(Word, Differing), ( Word = _-_ ; is_manner(Word) ))
    ->  true
    ).

is_manner(Word) :-
    (   Word = Preposition-_
    ->  memberchk(Preposition, [in, by, via, with, without, through, at])
    ;   ( sub_atom(Word, _, _, 0, ly) ; memberchk(Word, [written, prior, full]) ; is_party(Word) )
    ->  true
    ).

is_party(Word) :-
    ( memberchk(Word, [you, us, we, party]) ; party_side(Word, _, _) ),
    !.

%!  same_conditions(+Gist, +Other, +Judge) is semidet.

same_conditions(Gist, Other, Judge) :-
    findall(Condition, own_condition(Gist, Other, Condition), OwnLeft),
    findall(Condition, own_condition(Other, Gist, Condition), TheirsLeft),
    (   OwnLeft-TheirsLeft = [_-A]-[_-B]
    ->  maplist(conditional, [A, B], [First, Second]),
        follows(First, Second, Judge, _),
        follows(Second, First, Judge, _)
    ;   OwnLeft-TheirsLeft = []-[]
    ).

% "If goods are rejected" adds nothing to a duty that runs from "the rejection of the goods".
own_condition(gist(_, _, Limits), gist(_, Deeds, Others), Key-Text) :-
    member(condition(Key, Text), Limits),
    \+ memberchk(condition(Key, _), Others),
    \+ memberchk(period(_, _, _, Text), Others),
    findall(Lemma,
            ( ( member(deed(Words, _, _, _), Deeds) ; member(period(_, _, Words, _), Others) ),
              member(Word, Words),
              bare(Word, Lemma)
            ),
            Said),
    \+ ( Key = [_|_],
         forall(member(Word, Key), ( is_vague(Word) ; member(Lemma, Said), are_kin(Word, Lemma) ))
       ).

% "Reject" and "rejection"
are_kin(Word, Other) :-
    atom(Word),
    (   ( same_event(Word, Event) -> true ; Event = Word ),
        ( Other == Event ; same_event(Other, Event) )
    ->  true
    ;   sub_atom(Word, 0, 5, _, Start),
        sub_atom(Other, 0, 5, _, Start)
    ).

conditional(Condition, Sentence) :-
    sub_atom(Condition, 0, 1, _, First),
    sub_atom(Condition, 1, _, 0, Rest),
    downcase_atom(First, Lower),
    atomic_list_concat(['The party will act ', Lower, Rest, '.'], Sentence).

%!  same_start(+Since:list, +Other:list) is semidet.
%
%   Two periods may run from one event. One that names none may run from any.

same_start(Since, Other) :-
    (   ( Since == [] ; Other == [] )
    ->  true
    ;   ( Since = [before|_] -> Other = [before|_] ; Other \= [before|_] ),
        member(Shorter-Longer, [Since-Other, Other-Since]),
        forall(member(Word, Shorter), ( is_vague(Word) ; shares_word([Word], Longer) ))
    ->  true
    ).

is_vague(Word) :-
    (   drafting_word(Word, period), \+ are_kin(Word, end)
    ;   memberchk(Word, [receipt, receive, become, occur, written, write])
    ;   is_party(Word)
    ),
    !.
