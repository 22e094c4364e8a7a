:- module(semsim_reading_verdict,
          [ make_reading/2,             % +Fields, -Reading
            reading_verdict/2           % +Reading, -Verdict
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(record)).

/** <module> When records support a claim that is not proved, or contradict it

The figures were chosen on dev data.
*/

%!  make_reading(+Fields:list, -Reading) is det.
%
%     | subjects  | How each was picked, as in subjects.pl |
%     | parts     | Each is part(Status, Kind, Echoed). It is echoed if the evidence has its words |
%     | opinion   | The model's opinion(Entailment, Contradiction) on the fields, or `none` |
%     | prose     | The verdict of support.pl on the sentences |
%     | new_name  | Whether the claim has a name that neither has |
%     | new_share | The share of the weight of its words that neither has |
%     | direct    | Whether its subject is the record or one of its keys |
%     | negative  | Whether it has a denial |

:- record reading(subjects, parts, opinion, prose, new_name, new_share, direct, negative).

%!  reading_verdict(+Reading, -Verdict:atom) is det.
%
%   Verdict is `contradicted`, `vetoed`, `supported`, or `prose` if the fields add nothing.

reading_verdict(Reading, Verdict) :-
    (   contradicts(Reading)
    ->  Verdict = contradicted
    ;   is_vetoed(Reading)
    ->  Verdict = vetoed
    ;   supports(Reading)
    ->  Verdict = supported
    ;   Verdict = prose
    ).

has_part(Reading, Status, Kind, Echoed) :-
    reading_parts(Reading, Parts),
    member(part(Status, Kind, Echoed), Parts).

is_sure_of_subject(Reading) :-
    reading_subjects(Reading, Subjects),
    Subjects \== [],
    \+ memberchk(ambiguous, Subjects).

contradicts(Reading) :-
    is_sure_of_subject(Reading),
    reading_direct(Reading, true),
    reading_subjects(Reading, Subjects),
    \+ memberchk(some, Subjects),
    reading_opinion(Reading, opinion(_, Contradiction)),
    (   has_part(Reading, denied, _, false)
    ;   Contradiction >= 0.99
    ),
    !.

is_vetoed(Reading) :-
    (   has_part(Reading, denied, _, _)
    ;   has_part(Reading, doubted, _, false)
    ;   has_part(Reading, open, _, false)
    ;   reading_subjects(Reading, Subjects),
        memberchk(ambiguous, Subjects)
    ),
    !.

supports(Reading) :-
    is_sure_of_subject(Reading),
    reading_new_name(Reading, false),
    reading_opinion(Reading, opinion(Entailment, _)),
    Entailment >= 0.5.
