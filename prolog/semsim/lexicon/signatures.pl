:- module(semsim_signatures,
          [ auxiliary/3,                % ?Word, ?Frame, ?Meaning
            clause_signature/6,         % +Own, +Word, +Frame, -Direction, -IfAffirmed, -IfDenied
            object_context/3,           % +Own, +Word, -Context
            takes_no_stand/2,           % +Own, +Verb
            keeps_out/1,                % ?Verb
            comes_regardless/1,         % ?Verb
            forestalls/1,               % ?Verb
            raises_negation/1           % ?Word
          ]).
:- use_module(word_lists, [word_facts/3]).

/** <module> What verbs, nouns and adjectives do to what stands under them

The signatures are of the kind that Nairn, Condoravdi and Karttunen (2006) describe.
A clause is asserted, or may be widened or narrowed, only under a word that is listed here.

A frame is frame(Voice, Marker). Voice is `active`, `object` (active, with an object),
`passive` (adjectives too) or `noun`. Marker is `to`, `that`, `ing`, `bare`, `whether`,
`purpose` or a preposition.

`Own` lists the user's signatures, which come first: implicative(Word, IfAffirmed,
IfDenied), monotonicity(Word, [Direction]) and modifier(Word, Class).
*/

% Each of these lists several words with one signature.
term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).

%!  auxiliary(?Word, ?Frame, ?Meaning:list) is nondet.
%
%   In Frame, Word is only an operator, with a meaning as for operator/2.

words(auxiliary(frame(active, to), [[obliged]]), [have, need]).
words(auxiliary(frame(active, to), [[advised]]), [ought]).
words(auxiliary(frame(active, to), []), [manage]).
words(auxiliary(frame(active, to), [not]), [fail, have_yet]).
words(auxiliary(frame(passive, to), [[obliged]]),
      [require, oblige, obligate, mandate, necessary, mandatory, compulsory, obligatory]).
words(auxiliary(frame(passive, for), [[obliged]]), [responsible]).
words(auxiliary(frame(passive, that), [[obliged]]), [require, necessary, mandatory]).
words(auxiliary(frame(passive, to), [[advised]]), [suppose, advise, recommend, advisable]).
words(auxiliary(frame(passive, that), [[advised]]), [recommend, advisable]).
words(auxiliary(frame(passive, to), [[permitted]]),
      [allow, permit, entitle, authorize, authorise, free, permissible]).
words(auxiliary(frame(passive, to), [[able]]), [able, possible]).
words(auxiliary(frame(passive, of), [[able]]), [capable]).
words(auxiliary(frame(passive, to), [not, [able]]), [unable, impossible]).
words(auxiliary(frame(passive, of), [not, [able]]), [incapable]).
words(auxiliary(frame(passive, to), [not, [permitted]]), [forbid, prohibit]).
words(auxiliary(frame(passive, from), [not, [permitted]]), [forbid, prohibit, ban, bar]).
words(auxiliary(frame(passive, to), [[certain]]), [certain, sure, bound]).
words(auxiliary(frame(passive, _), [[probable]]), [likely, probable]).
words(auxiliary(frame(passive, _), [not, [probable]]), [unlikely, improbable]).
words(auxiliary(frame(passive, that), [[perhaps]]), [possible]).
words(auxiliary(frame(passive, that), [not, [perhaps]]), [impossible]).
words(auxiliary(frame(passive, that), []), [true]).
words(auxiliary(frame(passive, that), [not]), [false, untrue]).

%!  clause_signature(+Own, +Word, +Frame, -Direction, -IfAffirmed, -IfDenied) is det.
%
%   Direction is `up`, `down` or `none`. The other two say whether the clause
%   holds: `yes`, `no` or `unknown`.

clause_signature(Own, Word, frame(Voice, Marker), Direction, Affirmed, Denied) :-
    (   memberchk(implicative(Word, Affirmed0, Denied0), Own)
    ->  Affirmed-Denied = Affirmed0-Denied0
    ;   implicative(Word, frame(Voice, Marker), Affirmed0, Denied0)
    ->  Affirmed-Denied = Affirmed0-Denied0
    ;   asserting_preposition(Marker)
    ->  Affirmed-Denied = yes-unknown
    ;   Affirmed-Denied = unknown-unknown
    ),
    (   memberchk(monotonicity(Word, [Given]), Own)
    ->  Direction = Given
    ;   Marker == whether
    ->  Direction = none
    ;   Marker == purpose
    ->  Direction = up
    ;   direction(Word, Listed)
    ->  Direction = Listed
    ;   memberchk(Affirmed-Implied, [yes-up, no-down])
    ->  Direction = Implied
    ;   Direction = none
    ).

words(implicative(frame(_, that), yes, yes),
      [ know, realize, realise, regret, notice, remember, recall, forget, recognize,
        recognise, understand, aware, unaware, glad, sorry, surprised,
        happy, pleased, sad, proud, lucky, amazed, disappointed, resent, appreciate, fact, news
      ]).
words(implicative(frame(_, that), yes, unknown),
      [ see, find, show, prove, confirm, admit, acknowledge, demonstrate, establish, verify, note,
        observe, concede, disclose, ensure, turn_out, determine, clear, obvious, evident, proof,
        discover, learn, reveal, find_out, point_out
      ]).
words(implicative(frame(active, to), yes, no), [remember, bother, dare, get, happen, come]).
words(implicative(frame(active, to), no, yes), [forget, neglect, omit]).
words(implicative(frame(active, to), no, unknown), [refuse, decline, cease, pretend]).
words(implicative(frame(active, to), yes, unknown),
      [begin, start, continue, proceed, help, serve, prove, turn_out, grow]).
words(implicative(frame(active, ing), yes, unknown),
      [ begin, start, continue, keep, resume, finish, enjoy, go, come, sit, stand, lie, admit,
        end_up
      ]).
words(implicative(frame(_, ing), yes, yes), [regret, remember, recall]).
words(implicative(frame(active, ing), no, unknown), [stop, cease, quit, avoid, give_up]).
words(implicative(frame(_, ing), yes, unknown), [see, watch, hear, notice, find, catch, spend]).
words(implicative(frame(_, to), yes, unknown), [force, compel, cause, make, use, succeed]).
words(implicative(frame(object, to), yes, unknown), [get, help, lead, persuade]).
words(implicative(frame(passive, to), yes, unknown), [glad, sorry, surprised, pleased, lucky]).
words(implicative(frame(_, from), no, unknown), [prevent, stop, keep, refrain, block, abstain]).
words(implicative(frame(_, for_having), yes, unknown),
      [thank, praise, fine, punish, reward, apologize, apologise, convict, jail, famous, know]).
words(implicative(frame(_, in), yes, no), [succeed]).
words(implicative(frame(_, bare), yes, unknown),
      [ see, watch, hear, notice, feel, make, let, help, get, have, become, remain, stay, keep,
        turn, grow, go, come, fall, leave, find, prove, elect, appoint, name, crown, paint, stand,
        sit, lie
      ]).
words(implicative(frame(noun, to), no, unknown), [failure, refusal, inability]).

asserting_preposition(by).
asserting_preposition(after).
asserting_preposition(while).
asserting_preposition(since).
asserting_preposition(despite).
asserting_preposition(upon).
asserting_preposition(through).
asserting_preposition(because_of).

words(direction(up),
      [ say, tell, state, report, claim, announce, write, add, allege, argue, insist, suggest, warn,
        explain, declare, assert, estimate, predict, indicate, mention, testify, reply, mean, imply,
        think, believe, suppose, suspect, assume, expect, imagine, guess, feel, hear, seem, appear,
        want, wish, hope, like, love, plan, intend, aim, try, attempt, seek, decide, choose, agree,
        promise, offer, threaten, pledge, vow, propose, prepare, learn, afford, tend, need, have,
        ask, order, require, allow, permit, enable, urge, advise, encourage, invite, teach, accuse,
        ready, willing, eager, sure, going, desire, right, power, time, way, chance, opportunity,
        reason, intention, decision, effort, ability, permission, place, money, belief, evidence
      ]).
words(direction(down),
      [ doubt, deny, refuse, decline, forbid, prohibit, ban, bar, prevent, avoid, reject, oppose,
        dislike, hate, lack, exclude, rule_out, unwilling, reluctant, refusal, denial, absence
      ]).
words(direction(none), [forget, regret, glad, sorry, surprised, happy, pleased, sad, amazed, stop]).

%!  object_context(+Own, +Word, -Context) is semidet.
%
%   Context is `down` if a wider object does not follow under Word, and
%   `mentioned` if an event that is its object need not have happened.

object_context(Own, Word, Context) :-
    (   memberchk(monotonicity(Word, [Direction]), Own)
    ->  ( Direction == up -> Context = mentioned ; Context = down )
    ;   direction(Word, Direction)
    ->  ( Direction == down -> Context = down ; Context = mentioned )
    ;   not_bringing_about(Word)
    ->  Context = mentioned
    ).

words(not_bringing_about,
      [ cancel, postpone, delay, block, fear, consider, discuss, request, demand, await, risk, fake
      ]).

%!  takes_no_stand(+Own, +Verb) is semidet.
%
%   What is the object of Verb need not be so, or come about.

takes_no_stand(Own, Verb) :-
    object_context(Own, Verb, _),
    \+ memberchk(implicative(Verb, yes, _), Own),
    \+ memberchk(Verb, [have, place, add, power, time, prepare]).

%!  keeps_out(?Verb) is nondet.
%
%   The object of Verb is denied, or is not to be.

keeps_out(Verb) :-
    direction(Verb, down),
    \+ memberchk(Verb, [doubt, dislike, hate, oppose, prevent]).

%!  forestalls(?Verb) is nondet.
%
%   One who died before finishing a book did not finish it.

words(forestalls,
      [ die, kill, destroy, defuse, catch, arrest, intercept, cancel, abort, prevent, interrupt,
        expire, sink, collapse, escape, flee, rescue, save, withdraw, quit, leave, remove, fix
      ]).

%!  comes_regardless(?Verb) is nondet.
%
%   The ambulance still arrives, though the patient has died before it.

words(comes_regardless, [arrive, come, return, begin, start, open, close, end, land, wake]).

%!  raises_negation(?Word) is nondet.
%
%   "I don't think that it rains" is "I think that it doesn't".

words(raises_negation,
      [think, believe, suppose, expect, want, seem, appear, intend, plan, imagine]).
