:- module(semsim_support,
          [ trial_findings/2,           % +Trials, -Findings
            make_trial/2                % +Fields, -Trial
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, subset/2]).
:- use_module(library(record)).

/** <module> When a source supports a claim, or contradicts it

A trial is one attempt to prove a claim from one premise. A proof settles it. Otherwise the
calibrated chance decides, unless logic has a veto.
*/

%!  make_trial(+Fields:list, -Trial) is det.
%
%     | verdict     | `entailed`, `contradicted` or `unknown`, by the proof and its assumptions |
%     | proved      | Whether that verdict assumes nothing |
%     | conflicts   | Their kinds |
%     | obstacles   | The kinds of the logical obstacles, which are no gaps |
%     | vetoes      | Each is veto(Claim, Name), as in veto/4 |
%     | opinion     | The reader's opinion(Entailment, Contradiction) of the premise, or `none` |
%     | as_read     | The same, or that of the passage around it where that decides |
%     | chance      | The calibrated probability that the premise bears the claim out |
%     | plain       | Whether the premise is one sentence with no context |
%     | instruction | Whether the claim or the premise is an imperative |
%     | sources     | The files that the premise draws on |
%     | new_fact    | Whether it has a number, a name, an address or a sum that the premise lacks |
%     | related     | Whether the premise has any word of the claim, or one akin to it |
%     | amended     | Whether a sentence of the premise may take back one before it |
%     | hedged      | Whether the premise has the claim's main verb, and does not assert it |
%     | overreaches | The limits that it drops, as in context/overreach.pl |
%     | role        | `best`; `rival`, from another source; `parallel`, from a sibling section; |
%     |             | or `correction`, `amendment` or `namesake`, from the supporting source |
%     | copy        | Whether the premise has the claim's whole sentence, in the same context |
%     | literal     | Whether the premise is the source's own words, and the model was told no more |
%     | quoted      | Whether a frame keeps the source from asserting it, as in context/subject.pl |
%     | antecedent  | `none`, or whether the claim's is the `same` in the premise, `other` or `open` |
%     | sum         | `none`; `partial`, if its arithmetic may have left out an amount; or `whole` |

:- record trial(verdict, proved, conflicts, obstacles, vetoes, opinion, as_read, chance, plain,
                instruction, sources, new_fact, related, amended, hedged, overreaches, role, copy,
                literal, quoted, antecedent, sum).

%!  least_chance(?Degree:atom, ?Chance:float) is nondet.
%
%   A claim must be `likely` to be supported. On the dev sets, that lets about a fifth of unfaithful
%   texts pass. Once the reader is `sure`, either way, no more evidence is sought.

least_chance(likely, 0.55).
least_chance(sure, 0.8).

%!  trial_findings(+Trials:list, -Findings:list(list(atom))) is det.
%
%   For each trial of one claim, those of these that hold:
%
%     | settles     | It supports the claim, whatever the reader says |
%     | supports    | It settles the claim, or its chance is high enough and logic has no veto |
%     | clears      | It supports the claim so surely that more evidence could add little |
%     | leaves_open | Logic has no objection, so a user's lower bound may support the claim |
%     | contradicts | It says otherwise |
%     | overrides   | It takes back what its own source says elsewhere |
%     | proves      | It settles or contradicts the claim with nothing assumed |
%     | objects     | Logic has an objection to the claim |

trial_findings(Trials, Findings) :-
    maplist(findings(Trials), Trials, Findings).

findings(Trials, Trial, Findings) :-
    include(holds(Trials, Trial),
            [settles, supports, clears, leaves_open, contradicts, overrides, proves, objects],
            Findings).

holds(Trials, Trial, settles) :-
    settles(Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, supports) :-
    supports(Trials, Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, clears) :-
    once(( settles(Trial) ; reaches(Trial, sure), \+ trial_hedged(Trial, true) )),
    holds(Trials, Trial, supports).
holds(Trials, Trial, leaves_open) :-
    \+ trial_antecedent(Trial, open),
    trial_quoted(Trial, false),
    trial_hedged(Trial, false),
    is_readable(Trials, Trial),
    \+ ( bears_on(Trials, Other, Trial), objects(Other) ),
    \+ lacks_context(Trials).
holds(Trials, Trial, contradicts) :-
    contradicts(Trial),
    \+ ( member(Other, Trials), trial_role(Other, parallel), supports([], Other) ).
holds(_, Trial, overrides) :-
    trial_role(Trial, Role),
    once(overrides(Role, Trial)).
holds(_, Trial, proves) :-
    is_proof(Trial).
holds(_, Trial, objects) :-
    objects(Trial).

% The prover may distrust its parse of a sentence, but not that it follows from itself.
is_proof(Trial) :-
    trial_copy(Trial, true),
    !.
is_proof(Trial) :-
    trial_proved(Trial, true),
    trial_literal(Trial, true),
    trial_antecedent(Trial, Antecedent),
    memberchk(Antecedent, [none, same]).

% The claim has left out a context that matters: a sibling section says otherwise.
lacks_context(Trials) :-
    member(Other, Trials),
    trial_role(Other, parallel),
    (   trial_proved(Other, true)
    ->  trial_verdict(Other, contradicted)
    ;   trial_conflicts(Other, [_|_]),
        contradicts(Other)
    ).

overrides(correction, _).
% An amendment repeats little of the old statement, so the reader need only lean against the claim.
overrides(amendment, Trial) :-
    trial_instruction(Trial, false),    % "Now dry it" is only the next step
    trial_quoted(Trial, false),
    trial_opinion(Trial, opinion(Entailment, Contradiction)),
    Contradiction > Entailment,
    (   Contradiction > 1 - Entailment - Contradiction
    ;   trial_obstacles(Trial, Obstacles),
        member(Kind, [quantity, date, negation]),
        memberchk(Kind, Obstacles)
    ).
overrides(Role, Trial) :-
    memberchk(Role, [amendment, namesake]),
    contradicts(Trial).

supports(Trials, Trial) :-
    (   settles(Trial)
    ->  true
    ;   reaches(Trial, likely),
        is_readable(Trials, Trial),
        ( is_one_statement(Trial) -> reads_as_evidence(Trial) ; true ),
        \+ ( bears_on(Trials, Other, Trial), vetoes(Other) )
    ).

% The chance allows for evidence that is spread out, which one sentence is not. And the reader is
% swayed by words that are there but not asserted, and guesses where none is shared.
reads_as_evidence(Trial) :-
    trial_as_read(Trial, opinion(Entailment, _)),
    Entailment > 1 - Entailment,
    (   trial_related(Trial, true),
        trial_hedged(Trial, false),
        \+ objection(Trial, _)
    ->  true
    ;   reaches(Trial, sure)
    ).

reaches(Trial, Degree) :-
    least_chance(Degree, Least),
    trial_chance(Trial, Chance),
    Chance >= Least.

settles(Trial) :-
    \+ trial_antecedent(Trial, other),
    \+ trial_sum(Trial, partial),
    (   trial_copy(Trial, true)
    ->  true
    ;   is_proof(Trial)
    ->  trial_verdict(Trial, entailed),
        trial_overreaches(Trial, [])    % or else it rests on a wrong parse
    ;   trial_sum(Trial, whole),        % from sentences that lean on their context
        trial_verdict(Trial, entailed),
        trial_quoted(Trial, false)
    ).

is_readable(Trials, Trial) :-
    \+ trial_antecedent(Trial, other),
    trial_sum(Trial, none),
    \+ trial_opinion(Trial, none),
    \+ trial_verdict(Trial, contradicted),
    trial_new_fact(Trial, false),
    \+ ( member(Other, [Trial|Trials]), trial_role(Other, best), trial_overreaches(Other, [_|_]) ).

% An objection from one sentence also stands against a longer passage of the same sources.
bears_on(_, Trial, Trial).
bears_on(Trials, Other, Trial) :-
    member(Other, Trials),
    trial_role(Other, best),
    trial_amended(Other, false),
    once(( trial_plain(Other, true) ; contradicts(Other) )),
    maplist(trial_sources, [Other, Trial], [Own, Sources]),
    subset(Own, Sources).

objects(Trial) :-
    ( contradicts(Trial) ; objection(Trial, _) ),
    !.

objection(Trial, Name) :-
    trial_vetoes(Trial, Vetoes),
    member(veto(entails, Name), Vetoes),
    Name \== little_in_common,          % which only saves a question
    % The prover lacks a frame's words, a label's role or an order's doer. The reader has them.
    ( is_one_statement(Trial) -> true ; faults(Trial, [_|_]) ).

% The prover is seldom wrong about a value or a party, or about one statement that it has read well.
% On dev data its other objections are nearly always the parser's doing.
vetoes(Trial) :-
    contradicts(Trial),
    !.
vetoes(Trial) :-
    objection(Trial, Name),
    faults(Trial, Kinds),
    (   member(Kind, Kinds),
        memberchk(Kind, [quantity, date, name, party, pronoun, antonym])
    ;   Name == short_premise,
        trial_instruction(Trial, false)
    ;   Name == same_words,
        member(Kind, Kinds),
        Kind \== not_asserted
    ;   is_one_statement(Trial),
        (   trial_hedged(Trial, true)
        ;   trial_conflicts(Trial, [_|_])
        ;   memberchk(obligation, Kinds)
        )
    ),
    !.

is_one_statement(Trial) :-
    trial_plain(Trial, true),
    trial_instruction(Trial, false).

faults(Trial, Kinds) :-
    trial_conflicts(Trial, Conflicts),
    trial_obstacles(Trial, Obstacles),
    append(Conflicts, Obstacles, Kinds).

contradicts(Trial) :-
    trial_copy(Trial, false),
    trial_amended(Trial, false),
    trial_quoted(Trial, false),
    \+ trial_antecedent(Trial, other),
    \+ trial_sum(Trial, partial),
    (   ( is_proof(Trial) ; trial_sum(Trial, whole) )
    ->  trial_verdict(Trial, contradicted)
    ;   trial_vetoes(Trial, Vetoes),
        \+ memberchk(veto(_, room_for_both), Vetoes),
        (   trial_verdict(Trial, contradicted),
            trial_proved(Trial, false)
        ->  true
        ;   reader_excludes(Trial, Vetoes)
        )
    ).

% The reader calls most other matters a contradiction, so logic must see that it is the same one.
reader_excludes(Trial, Vetoes) :-
    trial_opinion(Trial, opinion(_, Contradiction)),
    least_chance(sure, Least),
    Contradiction >= Least,
    (   trial_conflicts(Trial, Conflicts),
        member(Kind, Conflicts),
        memberchk(Kind, [negation, antonym, quantity, date])
    ;   trial_role(Trial, best),
        trial_plain(Trial, true),
        \+ memberchk(veto(excludes, _), Vetoes)
    ),
    !.
