:- module(semsim_support,
          [ trial_findings/2,           % +Trials, -Findings
            make_trial/2                % +Fields, -Trial
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2, subset/2]).
:- use_module(library(record)).

/** <module> When a source supports a claim, or contradicts it

A trial is one attempt to prove a claim from one premise. A proof settles it, and so does an
assumption that veto.pl allows. But a summary compresses what was said at length, and there the
model seldom commits itself. So a claim also passes on a long premise if the model does not rule
it out and it brings in little that is new. It never passes against a veto, nor with a number or
a name that no source has. The figures were chosen on dev data.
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
%     | size, plain | The premise's words, and whether it is one sentence with no context |
%     | sources     | The files that the premise draws on |
%     | words       | How many content words the claim has |
%     | new_word    | Whether one that is not proved is in no source as it stands |
%     | new_share   | The share of their weight that no source has in any form |
%     | new_fact    | Whether it has a number, a name, an address or a sum that the premise lacks |
%     | role        | `best`; `rival`, from another source; or `parallel`, from a sibling section |
%     | copy        | Whether the premise has the claim's whole sentence, in the same context |
%     | literal     | Whether the premise is the source's own words, and the model was told no more |
%     | quoted      | Whether a frame keeps the source from asserting it, as in context/subject.pl |
%     | antecedent  | `none`, or whether the claim's is the `same` in the premise, `other` or `open` |
%     | sum         | `none`; `partial`, if its arithmetic may have left out an amount; or `whole` |

:- record trial(verdict, proved, coverage, conflicts, obstacles, vetoes, asked, opinion, size,
                plain, sources, words, new_word, new_share, new_fact, role, copy, literal,
                quoted, antecedent, sum).

%!  trial_findings(+Trials:list, -Findings:list(list(atom))) is det.
%
%   For each trial of one claim, those of these that hold: it `supports` the claim, `contradicts`
%   it, `proves` either with nothing assumed, `objects` to it, is `aligned` enough for its
%   conflicts to be worth showing, or `leaves_open` to the model whether it holds.

trial_findings(Trials, Findings) :-
    maplist(findings(Trials), Trials, Findings).

findings(Trials, Trial, Findings) :-
    include(holds(Trials, Trial), [supports, contradicts, proves, objects, aligned, leaves_open],
            Findings).

holds(Trials, Trial, supports) :-
    supports(Trials, Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, leaves_open) :-
    trial_antecedent(Trial, Antecedent),
    memberchk(Antecedent, [none, same]),
    trial_sum(Trial, none),
    trial_quoted(Trial, false),
    \+ trial_opinion(Trial, none),
    is_left_to_model(Trials, Trial),
    \+ lacks_context(Trials).
holds(Trials, Trial, contradicts) :-
    contradicts(Trial),
    \+ ( member(Other, Trials), trial_role(Other, parallel), supports([], Other) ).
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

supports(Trials, Trial) :-
    \+ trial_antecedent(Trial, other),
    \+ trial_sum(Trial, partial),
    (   trial_copy(Trial, true)
    ->  true
    ;   is_proof(Trial)
    ->  trial_verdict(Trial, entailed)
    ;   trial_sum(Trial, whole)         % from sentences that lean on their context
    ->  trial_verdict(Trial, entailed),
        trial_quoted(Trial, false)
    ;   is_left_to_model(Trials, Trial),
        trial_opinion(Trial, opinion(Entailment, Contradiction)),
        believed(Trial, Entailment, Contradiction)
    ).

is_left_to_model(Trials, Trial) :-
    \+ trial_verdict(Trial, contradicted),
    trial_new_fact(Trial, false),
    \+ is_vetoed(Trial),
    \+ ( member(Other, Trials), bears_on(Other, Trial), objects(Other) ).

is_vetoed(Trial) :-
    trial_vetoes(Trial, Vetoes),
    member(veto(entails, Name), Vetoes),
    Name \== little_in_common,          % which only saves a question
    % The prover lacks the words of a frame or the role of a label, and the model must read them.
    \+ ( trial_plain(Trial, false), trial_obstacles(Trial, []), trial_conflicts(Trial, []) ).

% An objection from one passage also stands against a longer passage of the same sources.
bears_on(Other, Trial) :-
    (   Other == Trial
    ->  true
    ;   trial_role(Other, best),
        maplist(trial_sources, [Other, Trial], [Own, Sources]),
        subset(Own, Sources)
    ).

believed(Trial, Entailment, Contradiction) :-
    (   trial_verdict(Trial, entailed),
        trial_quoted(Trial, false)
    ->  true
    ;   Entailment >= 0.5
    ->  \+ is_simple(Trial)
    ;   is_long(Trial),
        trial_quoted(Trial, false),
        % A new word is much of a short claim, which then needs more from the model.
        ( trial_new_word(Trial, true), trial_words(Trial, Words), Words < 8 -> Least = 0.1
        ; Least = 0.01
        ),
        Entailment >= Least,
        Contradiction < 0.5,
        trial_new_share(Trial, Share),
        Share =< 0.5
    ).

% A conflict is enough if the model is sure of it too, though other words are not aligned.
contradicts(Trial) :-
    trial_copy(Trial, false),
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
            Contradiction >= 0.9,
            trial_conflicts(Trial, Conflicts),
            member(Kind, Conflicts),
            memberchk(Kind, [negation, antonym, quantity, date])
        )
    ).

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
    ;   is_simple(Trial)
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

% A pair such as the model was trained on.
is_simple(Trial) :-
    trial_plain(Trial, true),
    \+ is_long(Trial).

is_long(Trial) :-
    trial_size(Trial, Size),
    Size >= 20.
