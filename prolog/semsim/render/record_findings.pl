:- module(semsim_record_findings,
          [ step_findings/3             % +Truth, +Steps, -Findings
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(record_wording, [clash_reason/4, record_step_line/2]).

/** <module> What `check` shows of the steps of records/proof.pl
*/

%!  step_findings(+Truth, +Steps:list, -Findings:list) is det.
%
%     | datum(Record, Position), operand(Start, End), line(Text) | |
%     | clash(Kind, Start, End, Reason) | What a false claim has wrong |
%     | assumed(Start, End)             | A unit or a noun that the records do not give |
%     | takes_all(true)                 | One more amount in the prose could change the result |

step_findings(Truth, Steps, Findings) :-
    findall(Finding, finding(Truth, Steps, Finding), Findings).

finding(_, Steps, datum(Record, Position)) :-
    member(read(Record, Position, _, _), Steps).
finding(_, Steps, operand(Start, End)) :-
    member(operand(Start-End), Steps).
finding(_, Steps, line(Line)) :-
    member(Step, Steps),
    once(record_step_line(Step, Line)).
finding(_, Steps, assumed(Start, End)) :-
    member(Step, Steps),
    ( Step = kind(Start-End) ; Step = unit(Start-End, _) ).
finding(_, Steps, takes_all(true)) :-
    once(( memberchk(all_said, Steps) ; memberchk(no_time, Steps) )).
finding(false, Steps, clash(Kind, Start, End, Reason)) :-
    ( memberchk(clash(Kind, Span, Found), Steps) -> true ; Kind-Span-Found = negation-none-none ),
    ( Span = Start-End -> true ; Start-End = 0-0 ),
    clash_reason('the source', Steps, Found, Reason).
