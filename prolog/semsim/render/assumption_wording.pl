:- module(semsim_assumption_wording,
          [ axiom_finding/4,            % +Proof, +InA, +InB, -Finding
            with_assumptions/5          % +Proof, +InA, +InB, +Reason0, -Reason
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/spans', [place_span/3]).
:- use_module('../logic/proof_record', [graded_conflicts/2, graded_verdict/2]).
:- use_module('../policy/assumptions', [proof_axiom/5]).
:- use_module(wording, [sources_text/2]).

/** <module> The axioms that finished a proof, in words and characters
*/

%!  axiom_finding(+Proof, +InA, +InB, -Finding) is nondet.
%
%   What the model supplied is assumption(Relation, SpanA, SpanB, Confidence). A user's rule
%   is a match, like any other axiom. An exclusion is a conflict, if there is no other to show.

axiom_finding(Proof, InA, InB, Finding) :-
    axiom_spans(Proof, InA, InB, Relation, SpanA, SpanB, Source),
    (   Source = model(Confidence),
        Finding = assumption(Relation, SpanA, SpanB, Confidence)
    ;   Relation == excludes
    ->  graded_conflicts(Proof, []),
        claim_text(Relation, InA-SpanA, InB-SpanB, Claim),
        ( Source = model(_) -> By = "the inference model" ; sources_text([Source], By) ),
        format(string(Reason), "~w, by ~w", [Claim, By]),
        Finding = conflict(antonym, SpanA, SpanB, Reason)
    ;   Source = rule(_, _),
        sources_text([Source], Via),
        Finding = match(SpanA, SpanB, Via)
    ).

axiom_spans(Proof, InA, InB, Relation, SpanA, SpanB, Source) :-
    proof_axiom(Proof, Relation, StartA-EndA, StartB-EndB, Source),
    place_span(InA, cue('', StartA, EndA), SpanA),
    place_span(InB, cue('', StartB, EndB), SpanB).

%!  with_assumptions(+Proof, +InA, +InB, +Reason0:string, -Reason:string) is det.
%
%   Reason is the verdict's sentence, with all that the model was trusted for.

with_assumptions(Proof, InA, InB, Reason0, Reason) :-
    findall(Claim,
            ( axiom_spans(Proof, InA, InB, Relation, SpanA, SpanB, model(_)),
              claim_text(Relation, InA-SpanA, InB-SpanB, Claim)
            ),
            Claims),
    (   Claims == []
    ->  Reason = Reason0
    ;   graded_verdict(Proof, Verdict),
        finding_words(Verdict, Finding),
        (   is_mostly_assumed(Proof, InA, InB)
        ->  format(string(Reason), "~w, but the whole claim rests on the model's word.", [Finding])
        ;   atomic_list_concat(Claims, ', and that ', Assumed),
            format(string(Reason), "~w, assuming that ~w.", [Finding, Assumed])
        )
    ).

% To quote most of a sentence as the assumption would suggest that the rest was proved.
is_mostly_assumed(Proof, places(TextA, _, _), places(TextB, _, _)) :-
    member(Text-Way-(Start-End),
           [TextA-b_to_a-OfA, TextB-a_to_b-OfB, TextA-both_ways-OfA, TextB-both_ways-OfB]),
    aggregate_all(sum(End - Start), proof_axiom(Proof, Way, OfA, OfB, model(_)), Assumed),
    string_length(Text, Length),
    Assumed > 0.7*Length,
    !.

finding_words(equivalent, "Each sentence follows from the other").
finding_words(a_entails_b, "B follows from A").
finding_words(b_entails_a, "A follows from B").
finding_words(contradiction, "They cannot both be true").

claim_text(Relation, A, B, Text) :-
    phrase_text('A', A, OfA),
    phrase_text('B', B, OfB),
    memberchk(Relation-Words,
              [ a_to_b-[OfA, implies, OfB], b_to_a-[OfB, implies, OfA],
                both_ways-[OfA, means, OfB], excludes-[OfA, 'rules out', OfB]
              ]),
    atomic_list_concat(Words, ' ', Text).

phrase_text(Name, places(Whole, _, _)-span(Words, _, _), Text) :-
    (   Words == Whole
    ->  format(string(Text), "~w as a whole", [Name])
    ;   format(string(Text), "\"~w\"", [Words])
    ).
