:- module(semsim_reading_verdict,
          [ make_reading/2,             % +Fields, -Reading
            reading_verdict/2           % +Reading, -Verdict
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(record)).

/** <module> When records support a claim that is not proved, or contradict it

The model is believed only where logic has no part of the claim left over. The figures were chosen
on dev data.
*/

%!  make_reading(+Fields:list, -Reading) is det.
%
%     | subjects | How each was picked, as in subjects.pl |
%     | parts    | Each is part(Status, Echoed). It is echoed if the evidence has its words |
%     | opinion  | The model's opinion(Entailment, Contradiction) on the fields, or `none` |
%     | proved   | Whether the sentences prove the claim, or its denial |
%     | prose    | Whether the model read some of the records' prose beside their fields |
%     | new_name | Whether the claim has a name that neither has |
%     | direct   | Whether its subject is the record or one of its keys |

:- record reading(subjects, parts, opinion, proved, prose, new_name, direct).

%!  reading_verdict(+Reading, -Verdict:atom) is det.
%
%   Verdict is `contradicted`, `unsupported` or `supported`, or else `heard` where the verdict of
%   support.pl on the sentences stands.

reading_verdict(Reading, Verdict) :-
    (   reading_proved(Reading, true),
        \+ has_part(Reading, denied, _)
    ->  Verdict = heard
    ;   contradicts(Reading)
    ->  Verdict = contradicted
    ;   is_vetoed(Reading)
    ->  Verdict = unsupported
    ;   supports(Reading)
    ->  Verdict = supported
    ;   Verdict = heard
    ).

has_part(Reading, Status, Echoed) :-
    reading_parts(Reading, Parts),
    member(part(Status, Echoed), Parts).

contradicts(Reading) :-
    reading_direct(Reading, true),
    reading_subjects(Reading, Subjects),
    Subjects \== [],
    forall(member(How, Subjects), memberchk(How, [named, sole])),
    reading_opinion(Reading, opinion(_, Contradiction)),
    (   has_part(Reading, denied, false)
    ;   \+ has_part(Reading, open, false),
        (   has_part(Reading, doubted, false)
        ->  Contradiction >= 0.5
        ;   reading_prose(Reading, false),
            Contradiction >= 0.8
        )
    ),
    !.

is_vetoed(Reading) :-
    (   has_part(Reading, denied, _)
    ;   has_part(Reading, doubted, false)
    ;   has_part(Reading, open, false)
    ;   reading_subjects(Reading, Subjects),
        memberchk(ambiguous, Subjects)
    ),
    !.

supports(Reading) :-
    reading_subjects(Reading, [_|_]),
    reading_new_name(Reading, false),
    reading_opinion(Reading, opinion(Entailment, _)),
    Entailment >= 0.5.
