:- module(semsim_support,
          [ trial_findings/2,           % +Trials, -Findings
            make_trial/2                % +Fields, -Trial
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, subset/2]).
:- use_module(library(record)).

/** <module> When a source supports a claim, or contradicts it

A trial is one attempt to prove a claim from one premise. A proof settles it. Otherwise the
calibrated chance decides, unless logic has a veto. Where logic only has a doubt, since the fault is
often the parser's, that lowers the chance.
*/

%!  make_trial(+Fields:list, -Trial) is det.
%
%     | verdict     | `entailed`, `contradicted` or `unknown`, by the proof and its assumptions |
%     | proved      | Whether that verdict assumes nothing |
%     | coverage    | The share of the claim that is aligned with the premise |
%     | conflicts   | Their kinds |
%     | obstacles   | The kinds of the logical obstacles, which are no gaps |
%     | vetoes      | Each is veto(Claim, Name), as in veto/4 |
%     | asked       | Whether veto.pl left the model any question |
%     | opinion     | The model's opinion(Entailment, Contradiction), or `none` |
%     | chance      | The calibrated probability that the premise bears the claim out, as |
%     |             | Free-Doubted: without a doubt of logic's, and with one |
%     | size, plain | The premise's words, and whether it is one sentence with no context |
%     | instruction | Whether the claim or the premise is an imperative |
%     | sources     | The files that the premise draws on |
%     | new_fact    | Whether it has a number, a name, an address or a sum that the premise lacks |
%     | amended     | Whether a sentence of the premise may take back one before it |
%     | hedged      | Whether the premise has the claim's main verb, and does not assert it |
%     | overreaches | The limits that it drops, as in context/overreach.pl |
%     | role        | `best`; `rival`, from another source; `parallel`, from a sibling section; |
%     |             | or `amendment` or `namesake`, from the source that supports the claim |
%     | copy        | Whether the premise has the claim's whole sentence, in the same context |
%     | literal     | Whether the premise is the source's own words, and the model was told no more |
%     | quoted      | Whether a frame keeps the source from asserting it, as in context/subject.pl |
%     | antecedent  | `none`, or whether the claim's is the `same` in the premise, `other` or `open` |
%     | sum         | `none`; `partial`, if its arithmetic may have left out an amount; or `whole` |

:- record trial(verdict, proved, coverage, conflicts, obstacles, vetoes, asked, opinion, chance,
                size, plain, instruction, sources, new_fact, amended, hedged, overreaches, role,
                copy, literal, quoted, antecedent, sum).

%!  least_chance(?Degree:atom, ?Chance:float) is nondet.
%
%   A claim must be `likely` to be supported. On the dev sets that the chance is fitted on, that
%   lets about a sixth of unfaithful texts pass. Once it is `sure`, no more evidence is sought.

least_chance(likely, 0.6).
least_chance(sure, 0.86).

%!  trial_findings(+Trials:list, -Findings:list(list(atom))) is det.
%
%   For each trial of one claim, those of these that hold:
%
%     | settles     | It supports the claim, whatever the reader says |
%     | supports    | It settles the claim, or its chance is high enough and logic has no veto |
%     | doubted     | Logic has an objection, or a reason to distrust the reader |
%     | clears      | It supports the claim so surely that more evidence could add little |
%     | leaves_open | Logic has no doubt, so a user's lower bound may support the claim |
%     | contradicts | It says otherwise |
%     | overrides   | It takes back what its own source says elsewhere |
%     | proves      | It settles or contradicts the claim with nothing assumed |
%     | objects     | Logic has an objection to the claim |
%     | aligned     | Its conflicts are worth showing |

trial_findings(Trials, Findings) :-
    maplist(findings(Trials), Trials, Findings).

findings(Trials, Trial, Findings) :-
    include(holds(Trials, Trial),
            [ settles, supports, doubted, clears, leaves_open, contradicts, overrides, proves,
              objects, aligned
            ],
            Findings).

holds(Trials, Trial, settles) :-
    settles(Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, supports) :-
    supports(Trials, Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, doubted) :-
    is_doubted(Trials, Trial).
holds(Trials, Trial, clears) :-
    once(( settles(Trial) ; reaches(Trials, Trial, sure) )),
    holds(Trials, Trial, supports).
holds(Trials, Trial, leaves_open) :-
    \+ trial_antecedent(Trial, open),
    trial_quoted(Trial, false),
    trial_hedged(Trial, false),
    is_readable(Trials, Trial),
    \+ objection(Trials, Trial, _),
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
    covers(Trial, 0.7),
    objects(Trial).
holds(_, Trial, aligned) :-
    is_about_the_claim(Trial).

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
    is_at_odds(Other).

is_at_odds(Trial) :-
    (   trial_proved(Trial, true)
    ->  trial_verdict(Trial, contradicted)
    ;   covers(Trial, 0.8),
        contradicts(Trial)
    ).

% An amendment repeats little of the old statement, so neither judge is asked to be sure.
overrides(amendment, Trial) :-
    trial_instruction(Trial, false),    % "Now dry it" is only the next step
    trial_quoted(Trial, false),
    trial_opinion(Trial, opinion(Entailment, Contradiction)),
    Entailment < 0.15,
    trial_obstacles(Trial, Obstacles),
    once(( Contradiction > 1/3 ; memberchk(quantity, Obstacles) )).
overrides(Role, Trial) :-
    memberchk(Role, [amendment, namesake]),
    contradicts(Trial).

supports(Trials, Trial) :-
    (   settles(Trial)
    ->  true
    ;   reaches(Trials, Trial, likely),
        is_readable(Trials, Trial),
        \+ objection(Trials, Trial, veto)
    ).

reaches(Trials, Trial, Degree) :-
    least_chance(Degree, Least),
    trial_chance(Trial, Free-Doubted),
    ( is_doubted(Trials, Trial) -> Doubted >= Least ; Free >= Least ).

is_doubted(Trials, Trial) :-
    (   objection(Trials, Trial, _)
    ;   is_guess(Trial)
    ;   trial_amended(Trial, true)
    ;   is_short(Trial), trial_opinion(Trial, opinion(Entailment, _)), Entailment =< 0.5
    ),
    !.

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

% The reader is swayed by words that are there but not asserted, and guesses where few are shared.
is_guess(Trial) :-
    (   covers(Trial, 0.8)
    ->  trial_hedged(Trial, true)
    ;   trial_literal(Trial, true),
        \+ covers(Trial, 0.3)
    ).

% Degree is `doubt`, which the reader may outweigh, or `veto`.
objection(_, Trial, Degree) :-
    is_vetoed(Trial),
    firmness(Trial, Degree).
objection(_, Trial, veto) :-
    is_short(Trial),
    is_one_statement(Trial),
    trial_literal(Trial, true),
    \+ covers(Trial, 0.3),
    trial_opinion(Trial, opinion(Entailment, _)),
    Entailment < 0.8.
objection(Trials, Trial, Degree) :-
    member(Other, Trials),
    bears_on(Other, Trial),
    objects(Other),
    ( contradicts(Other) -> Degree = veto ; firmness(Other, Degree) ).

is_vetoed(Trial) :-
    trial_vetoes(Trial, Vetoes),
    member(veto(entails, Name), Vetoes),
    Name \== little_in_common,          % which only saves a question
    !,
    % The prover lacks a frame's words, a label's role or an order's doer. The reader has them.
    ( is_one_statement(Trial) -> true ; \+ faults(Trial, []) ).

% The prover is seldom wrong about a value or a party, or about one statement that it has read well.
% On dev data its other objections are nearly always the parser's doing.
firmness(Trial, Degree) :-
    faults(Trial, Kinds),
    (   (   member(Kind, Kinds),
            memberchk(Kind, [quantity, date, name, party, pronoun, antonym])
        ;   is_well_read(Trial)
        )
    ->  Degree = veto
    ;   Degree = doubt
    ).

is_well_read(Trial) :-
    trial_instruction(Trial, false),
    is_short(Trial),
    !.
is_well_read(Trial) :-
    is_one_statement(Trial),
    (   trial_conflicts(Trial, [_|_]),
        covers(Trial, 0.9)
    ;   trial_hedged(Trial, true)
    ;   trial_obstacles(Trial, Obstacles),
        memberchk(obligation, Obstacles)
    ),
    !.

is_short(Trial) :-
    trial_size(Trial, Size),
    Size =< 12.

is_one_statement(Trial) :-
    trial_plain(Trial, true),
    trial_instruction(Trial, false).

faults(Trial, Kinds) :-
    trial_conflicts(Trial, Conflicts),
    trial_obstacles(Trial, Obstacles),
    append(Conflicts, Obstacles, Kinds).

% An objection from one passage also stands against a longer passage of the same sources.
bears_on(Other, Trial) :-
    (   Other == Trial
    ->  true
    ;   trial_role(Other, best),
        trial_amended(Other, false),
        maplist(trial_sources, [Other, Trial], [Own, Sources]),
        subset(Own, Sources)
    ).

% A conflict is enough if the model is sure of it too, though other words are not aligned.
contradicts(Trial) :-
    trial_copy(Trial, false),
    trial_amended(Trial, false),
    trial_quoted(Trial, false),
    \+ trial_antecedent(Trial, other),
    \+ trial_sum(Trial, partial),
    (   ( is_proof(Trial) ; trial_sum(Trial, whole) )
    ->  trial_verdict(Trial, contradicted)
    ;   is_about_the_claim(Trial),
        trial_vetoes(Trial, Vetoes),
        \+ memberchk(veto(_, room_for_both), Vetoes),
        (   trial_verdict(Trial, contradicted),
            trial_proved(Trial, false)
        ->  true
        ;   trial_opinion(Trial, opinion(_, Contradiction)),
            Contradiction >= 0.8,
            trial_conflicts(Trial, Conflicts),
            member(Kind, Conflicts),
            memberchk(Kind, [negation, antonym, quantity, date])
        ->  true
        ;   reader_excludes(Trial)
        )
    ).

% The reader is never as sure as may_conclude/3 asks a model to be.
reader_excludes(Trial) :-
    trial_role(Trial, best),
    trial_plain(Trial, true),
    trial_asked(Trial, true),
    trial_opinion(Trial, opinion(_, Contradiction)),
    Contradiction >= 0.9,
    trial_vetoes(Trial, Vetoes),
    \+ memberchk(veto(excludes, _), Vetoes).

% In a loose alignment, the prover's objections mostly come from a poor parse.
objects(Trial) :-
    contradicts(Trial),
    !.
objects(Trial) :-
    \+ trial_verdict(Trial, entailed),
    trial_asked(Trial, false),
    trial_obstacles(Trial, Obstacles),
    (   ( memberchk(party, Obstacles) ; memberchk(obligation, Obstacles) )
    ->  is_about_the_claim(Trial)
    ;   trial_conflicts(Trial, [_|_])
    ->  ( covers(Trial, 0.8) -> true ; is_simple(Trial) )
    ;   is_simple(Trial),
        trial_instruction(Trial, false)
    ->  covers(Trial, 0.8)
    ;   Obstacles \== [],
        covers(Trial, 0.95)
    ).

% With less in common, what the model calls a contradiction is mostly another matter.
is_about_the_claim(Trial) :-
    covers(Trial, 0.5).

covers(Trial, Least) :-
    trial_coverage(Trial, Coverage),
    Coverage >= Least.

% One short sentence, which the prover seldom misreads.
is_simple(Trial) :-
    trial_plain(Trial, true),
    trial_size(Trial, Size),
    Size < 20.
