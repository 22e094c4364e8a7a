:- module(semsim_headings,
          [ status_noun/2,              % ?Noun, ?Status
            status_modifier/2,          % ?Word, ?Status
            bygone/1,                   % ?Word
            statement_noun/1,           % ?Noun
            document_noun/1,            % ?Noun
            attitude_verb/1,            % ?Verb
            order_word/1,               % ?Word
            sequence_adverb/1,          % ?Word
            backward_word/1             % ?Word
          ]).
:- use_module(word_lists, [word_facts/3]).

/** <module> Words by which a heading, a list or a sentence bears on its neighbours

Negations, conditions and verbs such as "forbid" are in operators.pl and signatures.pl, and mean
the same in a heading as in a sentence. Words are as they are written, in lower case.

A status is `true`, `untrue`, `unsettled`, `denied` (said not to be so) or `forbidden`.
*/

term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).

%!  status_noun(?Noun, ?Status) is nondet.
%
%   Noun, in the singular, names statements that have this Status.

words(status_noun(true), [fact, truth, reality, verdict, correction]).
words(status_noun(untrue),
      [ myth, misconception, misunderstanding, misbelief, misinformation, disinformation, fallacy,
        falsehood, fiction, hoax, lie, superstition, untruth, stereotype, tale, folklore
      ]).
words(status_noun(unsettled),
      [ rumor, rumour, allegation, accusation, speculation, conjecture, hypothesis, hypotheses,
        assumption, proposal, prediction, scenario, wish, wishlist, roadmap, goal, aspiration, todo
      ]).
words(status_noun(denied), [exclusion, exception, exemption]).
words(status_noun(forbidden), [prohibition, mistake, pitfall, antipattern]).

%!  status_modifier(?Word, ?Status) is nondet.
%
%   What Word is said of has this Status, though its verb has no such signature.

words(status_modifier(true), [true, correct, confirmed, verified]).
words(status_modifier(untrue),
      [ false, untrue, incorrect, wrong, mistaken, debunked, disproved, disproven, refuted,
        retracted, rejected, declined, withdrawn, abandoned, scrapped, shelved, discarded,
        defeated, dismissed, superseded, repealed, revoked, rescinded, obsolete, outdated,
        fictional, fictitious
      ]).
words(status_modifier(unsettled),
      [ alleged, rumored, rumoured, suspected, supposed, purported, claimed, unconfirmed,
        unverified, unproven, unsubstantiated, disputed, hypothetical, speculative, tentative,
        proposed, planned, considered, consideration, soon
      ]).
words(status_modifier(denied),
      [ excluded, exempt, ineligible, incompatible, inapplicable, invalid, absent, missing,
        discontinued, cancelled, canceled
      ]).
words(status_modifier(forbidden), [disallowed, unacceptable, illegal, discouraged]).

%!  bygone(?Word) is nondet.
%
%   "Word rules" no longer hold.

words(bygone, [previous, former, old, earlier, expired, archived, prior, past]).

%!  statement_noun(?Noun) is nondet.
%
%   Noun names statements: "Rejected ideas" takes back what follows, and "Rejected cards" does not.

words(statement_noun,
      [ claim, statement, assertion, belief, idea, notion, theory, report, story, news, answer,
        advice, information, version, proposal, suggestion, recommendation, option, alternative,
        approach, plan, motion, amendment, change, feature, design, decision, rule, policy, clause,
        provision, term, guidance, example, allegation, hypothesis, assumption, finding, resolution
      ]).

%!  attitude_verb(?Verb) is nondet.
%
%   "What critics Verb" is not vouched for.

words(attitude_verb,
      [ claim, believe, think, argue, allege, suspect, assume, suppose, imagine, insist, assert,
        contend, hope, wish, fear, predict, propose, consider, plan, explore, say, hear, tell
      ]).

%!  document_noun(?Noun) is nondet.
%
%   By Noun a text can speak of itself, or of a part of itself.

words(document_noun,
      [ agreement, contract, term, document, section, clause, policy, lease, licence, license,
        warranty, guarantee, insurance, notice, guide, manual, report, paper, article, page
      ]).

%!  order_word(?Word) is nondet.
%
%   A heading or a lead with Word, in the singular, says that its list is an order.

words(order_word,
      [ order, sequence, step, stage, phase, procedure, instruction, direction, method, process,
        priority, precedence, preference, rank, ranking, ranked, top, hierarchy, waterfall,
        timeline, itinerary, route, escalation, turn, sequentially, successively, consecutively
      ]).

%!  sequence_adverb(?Word) is nondet.
%
%   Word places its sentence in time, after the one before.

words(sequence_adverb,
      [ then, next, afterwards, afterward, subsequently, thereafter, finally, lastly, later,
        second, secondly, third, thirdly, meanwhile, beforehand
      ]).

%!  backward_word(?Word) is nondet.
%
%   Word can only be understood from an earlier sentence, if it opens its own.

words(backward_word,
      [ otherwise, instead, however, but, else, conversely, alternatively, nevertheless, so
      ]).
