:- module(semsim_record_proof_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../records/proof', [record_proof/5]).
:- use_module('../../records/words', [form_words/3, plain_words/2]).
:- use_module('../../render/record_wording', [clash_reason/3, record_step_line/2]).

/** <module> Proving one claim from the records that services/records.pl has loaded

The request is claim(Sets, Table, Knowledge, Form, Written, Context), where Context has the words of
the claim's headings and its question. The reply is its truth and a list of

  | datum(Record, Position), line(Text) | |
  | clash(Kind, Start, End, Reason)     | What a false claim has wrong |
  | assumed(Start, End)                 | A unit or a noun that the records do not give |
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(record_proof, claim(Sets, Table, Knowledge, Form, Written, Context),
                      [Truth, Findings]) :-
    form_words(Form, Written, Words),
    plain_words(Context, Around),
    record_proof(Sets, lexicon(dictionary(none, Table), Knowledge), Around, Words,
                 proof(Truth, Steps)),
    findall(Finding, finding(Truth, Steps, Finding), Findings).

finding(_, Steps, datum(Record, Position)) :-
    member(read(Record, Position, _, _), Steps).
finding(_, Steps, line(Line)) :-
    member(Step, Steps),
    once(record_step_line(Step, Line)).
finding(_, Steps, assumed(Start, End)) :-
    member(Step, Steps),
    ( Step = kind(Start-End) ; Step = unit(Start-End, _) ).
finding(false, Steps, clash(Kind, Start, End, Reason)) :-
    ( memberchk(clash(Kind, Span, Found), Steps) -> true ; Kind-Span-Found = negation-none-none ),
    ( Span = Start-End -> true ; Start-End = 0-0 ),
    clash_reason(Steps, Found, Reason).
