:- module(semsim_clashes,
          [ clash/4,                    % +A, +B, +Answers, -Outcome
            in_context/5                % +Finding, +A, +B, +Answers, -Outcome
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [append/3, member/2, select/3, subtract/3]).
:- use_module(library(ordsets), [ord_intersection/3, ord_subset/2]).
:- use_module('../core/values', [compare_values/3, value_kind/2]).
:- use_module('../duties/comparing',
              [ counterparts/3, is_sure/3, is_within/4, follows_but_for_amounts/4,
                same_conditions/3, same_object/2, same_start/2, with_answers/4
              ]).
:- use_module('../lexicon/headings', [document_noun/1, statement_noun/1]).
:- use_module('../lexicon/obligations', [force_noun/2]).
:- use_module('../lexicon/series', [other_period/2]).

/** <module> When two statements of a document cannot both be kept

A side is side(Party, Gist, Setting), with a gist as in duties/gist.pl. Party is `none` if it is not
known. Setting is setting(Document, Number, Heading, Row): the document, the number of the clause,
the words of its nearest heading, and its row of a table or `none`.

Answers are as in duties/comparing.pl.
*/

%!  clash(+A, +B, +Answers:list, -Outcome) is det.
%
%   Outcome is `none`, questions(Questions) if it may depend on those, or
%   clash(Kind, Reason, Assumed). Kind is `negation`, `quantity` or `date`, as for a conflict, and
%   Reason is Force-Force, `deadline`, `notice`, `rate` or `amount`. Assumed has the answers that it
%   rests on.

clash(A, B, Answers, Outcome) :-
    with_answers(Answers, Judge, found(A, B, Judge, Clash, Used), Result),
    (   Result == true
    ->  Clash = Kind-Reason,
        Outcome = clash(Kind, Reason, Used)
    ;   Outcome = Result
    ).

found(A, B, Judge, Clash, Used) :-
    A = side(_, GistA, _),
    B = side(_, GistB, _),
    GistA = gist(ForceA, DeedsA, LimitsA),
    GistB = gist(ForceB, DeedsB, LimitsB),
    \+ memberchk(choice, LimitsA),
    \+ memberchk(choice, LimitsB),
    \+ is_excused(A, B),
    (   opposed(ForceA, ForceB, Narrow)
    ->  Clash = negation-(ForceA-ForceB),
        \+ at_other_times(LimitsA, LimitsB),
        member(DeedA, DeedsA),
        member(DeedB, DeedsB),
        (   Narrow == first
        ->  falls_under(DeedA-LimitsA, DeedB-LimitsB, Judge, Used)
        ;   falls_under(DeedB-LimitsB, DeedA-LimitsA, Judge, Used)
        )
    ;   ForceA-ForceB == must-must,
        member(DeedA, DeedsA),
        member(DeedB, DeedsB),
        at_other_rates(DeedA, DeedB)
    ->  Clash-Used = (date-rate)-[]
    ;   ForceA == ForceB,
        ForceA \== need_not,
        member(DeedA, DeedsA),
        member(DeedB, DeedsB),
        differ(DeedA-LimitsA, DeedB-LimitsB, Clash),
        ForceA-Clash \= may-(date-_),           % one may do it on Mondays, and on Fridays too
        \+ has_other_exception(LimitsA, LimitsB),
        \+ has_other_exception(LimitsB, LimitsA),
        one_deed(DeedA, DeedB, Judge, Used),
        is_sure(0.9, Used, Judge)
    ),
    % A rule with no condition has its exceptions, unless it says "never" or "at any time".
    (   Clash = negation-_,
        ( is_unlimited(LimitsA) ; is_unlimited(LimitsB) )
    ->  true
    ;   same_conditions(GistA, GistB, Judge)
    ).

% "Pay the rent monthly" and "pay the rent quarterly in advance"
at_other_rates(deed([Verb|KeyA], Heads, _, []), deed([Verb|KeyB], Heads, _, [])) :-
    select(Rate, KeyA, RestA),
    select(Other, KeyB, RestB),
    other_period(Rate, Other),
    sub_atom(Rate, _, _, 0, ly),
    subtract(RestA, [in-advance, in-arrear, in-arrears], Own),
    subtract(RestB, [in-advance, in-arrear, in-arrears], Own),
    \+ memberchk(Rate, KeyB).

% The deed of the side that is named must be a case of the other's.
opposed(Force, Other, Narrow) :-
    (   contrary(Force, Other)
    ->  Narrow = first
    ;   contrary(Other, Force),
        Narrow = second
    ).

contrary(must, must_not).
contrary(may, must_not).
contrary(must, need_not).

% "Before production starts", and "after".
at_other_times(Limits, Others) :-
    member(Own-Theirs, [Limits-Others, Others-Limits]),
    member(period(deadline, _, [before|_], _), Own),
    ( member(condition(_, Text), Theirs) ; member(period(_, _, _, Text), Theirs) ),
    downcase_atom(Text, Lower),
    member(Cue, ['after ', 'once ']),
    sub_atom(Lower, 0, _, _, Cue),
    !.

is_unlimited(Limits) :-
    memberchk(always, Limits),
    \+ memberchk(condition(_, _), Limits).

falls_under(Deed-Limits, Wider-WiderLimits, Judge, Used) :-
    Deed = deed(Key, _, _, Amounts),
    Wider = deed(_, _, _, WiderAmounts),
    \+ ( member(exception(Kind, Exception), WiderLimits),
         may_be_excepted(Kind, Exception, Key, Limits, Wider) ),
    forall(member(amount(Value, _), WiderAmounts),
           ( member(amount(Own, _), Amounts),
             compare_values(Own, Value, Relation),
             \+ memberchk(Relation, [disjoint, incomparable])
           )),
    is_within(Deed, Wider, Judge, Used).

% "Without consent" is met by any condition. Another exception may cover any narrower deed.
may_be_excepted(Kind, Exception, Key, Limits, deed(WiderKey, _, _, _)) :-
    (   member(Limit, Limits),
        ( Limit = condition(_, _) ; Limit = period(notice, _, _, _) )
    ->  true
    ;   subtract(Key, WiderKey, Added),
        member(Word, Added),
        Word \= without-_,
        (   Kind == other
        ->  true
        ;   ( Word = _-Lemma -> true ; Lemma = Word ),
            memberchk(Lemma, Exception)
        )
    ),
    !.

has_other_exception(Limits, Others) :-
    member(exception(_, _), Limits),
    member(exception(Kind, Key), Others),
    \+ memberchk(exception(Kind, Key), Limits),
    !.

differ(deed(_, _, _, AmountsA)-LimitsA, deed(_, _, _, AmountsB)-LimitsB, Clash) :-
    (   member(period(Reason, amount(A, _), SinceA, _), LimitsA),
        member(period(Reason, amount(B, _), SinceB, _), LimitsB),
        same_start(SinceA, SinceB),
        rivals(A, B),
        % Other amounts at other times are instalments.
        counterparts(AmountsA, AmountsB, [])
    ->  true
    ;   rival_amounts(AmountsA, AmountsB, amount(A, _)-_),
        \+ ( member(period(deadline, _, _, TextA), LimitsA),
             member(period(deadline, _, _, TextB), LimitsB),
             TextA \== TextB
           ),
        Reason = amount
    ),
    value_kind(A, Kind),
    Clash = Kind-Reason.

% Of two that differ, the first may be what the second is for: "$5 for 10, $8 for 20".
rival_amounts(As, Bs, A-B) :-
    counterparts(As, Bs, [A-B]),
    A = amount(Value, _),
    B = amount(Other, _),
    rivals(Value, Other).

% Two values that cannot both be met, or two bounds of one kind.
rivals(A, B) :-
    compare_values(A, B, Relation),
    (   Relation == disjoint
    ->  \+ is_about_as_long(A, B)
    ;   memberchk(Relation, [narrower, wider]),
        arg(1, A, ExtentA),
        arg(1, B, ExtentB),
        side_of(ExtentA, Side),
        side_of(ExtentB, Side)
    ).

% A month and 30 days
is_about_as_long(quantity(exactly(A), unit(duration, UnitA)),
                 quantity(exactly(B), unit(duration, UnitB))) :-
    max(UnitA, UnitB) > 604800,
    UnitA =\= UnitB,
    abs(A * UnitA - B * UnitB) < 0.03 * A * UnitA.

side_of(at_most(_), below).
side_of(less_than(_), below).
side_of(at_least(_), above).
side_of(more_than(_), above).

% "Pay each invoice in full" is "pay invoices", but "pay disputed invoices" is a duty of its own.
one_deed(A, B, Judge, Used) :-
    (   A = deed([Verb|_], _, _, _),
        B = deed([Verb|_], _, _, _),
        same_object(A, B)
    ->  ( is_within(A, B, Judge, Used) -> true ; is_within(B, A, Judge, Used) )
    ;   is_within(A, B, Judge, First),
        is_within(B, A, Judge, Second),
        append(First, Second, Used)
    ).

%!  in_context(+Finding, +A, +B, +Answers:list, -Outcome) is det.
%
%   Finding is Verdict-Basis, of two sentences read alone. A and B are each Statement-Duties, all of
%   them sides. Outcome is `stands`, `apart`, questions(Questions), or a clash as for clash/4 that
%   the sentences alone do not show. Its Reason is `law`, `sole` or values(TextA, TextB).

in_context(Verdict-Basis, A, B, Answers, Outcome) :-
    with_answers(Answers, Judge,
                 ( statement_clash(Verdict-Basis, A, B, Judge, Clash), could_clash(A, B, Judge) ),
                 Result),
    A = side(_, _, SettingA)-_,
    B = side(_, _, SettingB)-_,
    (   Result == true
    ->  Outcome = Clash
    ;   Result \== none
    ->  Outcome = Result
    ;   ( Verdict == contradiction ; Basis \== none, of_other_things(SettingA, SettingB) )
    ->  Outcome = apart
    ;   Outcome = stands
    ).

statement_clash(contradiction-proved, _, _, _, stands).
statement_clash(_, side(_, gist(_, _, A), _)-_, side(_, gist(_, _, B), _)-_, _,
                clash(name, law, [])) :-
    memberchk(law(Lands), A),
    memberchk(law(Others), B),
    \+ ( member(Land, Lands), member(Other, Others), may_be_one_land(Land, Other) ).
% "The only data centre is in Dublin", and the same of Frankfurt.
statement_clash(_, side(_, gist(_, [A], LimitsA), _)-[], side(_, gist(_, [B], LimitsB), _)-[], _,
                clash(name, sole, [])) :-
    memberchk(sole(NameA), LimitsA),
    memberchk(sole(NameB), LimitsB),
    A = deed(KeyA, _, _, _),
    B = deed(KeyB, _, _, _),
    subtract(KeyA, KeyB, [OnlyA|MoreA]),
    subtract(KeyB, KeyA, [OnlyB|MoreB]),
    subtract([OnlyA|MoreA], NameA, []),
    subtract([OnlyB|MoreB], NameB, []).
% "Within 30 days" entails "within 45 days", but a document should not say both.
statement_clash(_, side(_, gist(_, [A], LimitsA), _)-DutiesA,
                side(_, gist(_, [B], LimitsB), _)-DutiesB, Judge,
                clash(Kind, values(TextA, TextB), Used)) :-
    A = deed(_, _, _, AmountsA),
    B = deed(_, _, _, AmountsB),
    (   member(period(Period, amount(Value, TextA), _, _), LimitsA),
        member(period(Period, amount(Other, TextB), _, _), LimitsB),
        Value \== Other
    ->  rivals(Value, Other),
        \+ counterparts(AmountsA, AmountsB, [_, _|_])
    ;   rival_amounts(AmountsA, AmountsB, amount(Value, TextA)-amount(_, TextB))
    ),
    value_kind(Value, Kind),
    \+ ( Kind == date, memberchk(side(_, gist(may, _, _), _), DutiesA) ),
    (   DutiesA = [_|_], DutiesB == []          % "shall pay a salary of" and "the salary is"
    ->  follows_but_for_amounts(A, B, Judge, Used),
        is_sure(0.98, Used, Judge)
    ;   DutiesA == [], DutiesB = [_|_]
    ->  follows_but_for_amounts(B, A, Judge, Used),
        is_sure(0.98, Used, Judge)
    ;   follows_but_for_amounts(A, B, Judge, First),
        follows_but_for_amounts(B, A, Judge, Second),
        append(First, Second, Used),
        % Two duties have had their deeds compared already.
        ( DutiesA == [] -> is_sure(0.8, Used, Judge) ; is_sure(0.98, Used, Judge) )
    ).
% The model finds two things exclusive that a document may well ask for both. So they must be one.
statement_clash(contradiction-assumed, side(_, gist(_, [A], _), _)-DutiesA,
                side(_, gist(_, [B], _), _)-DutiesB, _, stands) :-
    (   DutiesA = [_|_], DutiesB = [_|_]
    ->  member(side(_, gist(must, DeedsA, _), _), DutiesA),
        member(side(_, gist(must, DeedsB, _), _), DutiesB),
        member(DeedA, DeedsA),
        member(DeedB, DeedsB),
        in_rival_ways(DeedA, DeedB)
    ;   A = deed(KeyA, HeadsA, _, AmountsA),
        B = deed(KeyB, HeadsB, _, AmountsB),
        ( AmountsA == [] ; AmountsB == [] ),
        ( subtract(HeadsA, KeyB, []) ; subtract(HeadsB, KeyA, []) ),
        subtract(KeyA, KeyB, OnlyA),
        subtract(KeyB, KeyA, OnlyB),
        append(OnlyA, OnlyB, Differing),
        length(Differing, Count),
        Count =< 4
    ).

% "England" and "English"
may_be_one_land(Land, Other) :-
    sub_atom(Land, 0, 2, _, Start),
    sub_atom(Other, 0, 2, _, Start),
    Start \== ne.

% "Pay in euros" and "pay in dollars"
in_rival_ways(deed([Verb|A], _, _, _), deed([Verb|B], _, _, _)) :-
    subtract(A, B, [Preposition-_|OnlyA]),
    subtract(B, A, [Preposition-_|OnlyB]),
    memberchk(Preposition, [in, by, via]),
    forall(( member(Word, OnlyA) ; member(Word, OnlyB) ), Word = Preposition-_).

could_clash(StatementA-DutiesA, StatementB-DutiesB, Judge) :-
    ( DutiesA == [] -> A = StatementA ; member(A, DutiesA) ),
    ( DutiesB == [] -> B = StatementB ; member(B, DutiesB) ),
    \+ kept_apart(A, B),
    maplist(in_statement, [StatementA, StatementB], [A, B], [GistA, GistB]),
    same_conditions(GistA, GistB, Judge).

% What is a condition in one sentence may be worded as part of the matter in the other.
in_statement(side(_, gist(_, Deeds, _), _), side(_, gist(Force, _, Limits), _),
             gist(Force, Deeds, Limits)).

kept_apart(A, B) :-
    A = side(_, gist(ForceA, _, LimitsA), _),
    B = side(_, gist(ForceB, _, LimitsB), _),
    (   is_excused(A, B)
    ;   memberchk(ForceA-ForceB,
                  [ may-must, must-may, may-need_not, need_not-may, must_not-need_not,
                    need_not-must_not
                  ])
    ;   ( member(Limit, LimitsA) ; member(Limit, LimitsB) ),
        ( Limit = exception(_, _) ; Limit == choice ),
        \+ ( memberchk(Limit, LimitsA), memberchk(Limit, LimitsB), Limit \== choice )
    ;   member(period(Kind, _, SinceA, _), LimitsA),
        member(period(Kind, _, SinceB, _), LimitsB),
        \+ same_start(SinceA, SinceB)
    ),
    !.

is_excused(A, B) :-
    A = side(PartyA, _, SettingA),
    B = side(PartyB, _, SettingB),
    (   PartyA \== PartyB, PartyA \== none, PartyB \== none
    ;   states_exception(A, B)
    ;   states_exception(B, A)
    ;   of_other_things(SettingA, SettingB)
    ),
    !.

states_exception(side(_, gist(_, _, Limits), Own), side(_, _, Other)) :-
    Own = setting(Document, Number, Heading, _),
    member(Limit, Limits),
    (   ( Limit = yields(Sections) ; Limit = prevails(Sections) )
    ->  (   Sections \== [],
            Other = setting(Document, Cited, _, _),
            Cited \== ''
        ->  member(Section, Sections),
            is_in_section(Cited, Section)
        ;   true
        )
    ;   Limit == contrast,
        Other = setting(Document, Near, Heading, _),
        ( is_in_section(Number, Near) ; is_in_section(Near, Number) ; are_siblings(Number, Near) )
    ).

is_in_section(Number, Section) :-
    atom_concat(Section, Rest, Number),
    ( Rest == '' ; sub_atom(Rest, 0, 1, _, First), memberchk(First, ['.', '(']) ),
    !.

are_siblings(A, B) :-
    atomic_list_concat([Clause, _|_], '(', A),
    is_in_section(B, Clause).

% Other rows of a table, and headings such as "Basic plan" and "Pro plan".
of_other_things(setting(Document, _, _, Table-Row), setting(Document, _, _, Table-Other)) :-
    Row \== Other.
of_other_things(setting(_, _, A, _), setting(_, _, B, _)) :-
    ord_intersection(A, B, Shared),
    member(Word, Shared),
    \+ document_noun(Word),
    \+ force_noun(Word, _),
    ( Word == plan -> true ; \+ statement_noun(Word) ),
    \+ ord_subset(A, B),
    \+ ord_subset(B, A).
