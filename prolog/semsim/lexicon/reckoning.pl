:- module(semsim_reckoning,
          [ cue_word/2,                 % ?Word, ?Cue
            prose_word/2,               % ?Class, ?Word
            dealing/2                   % ?Verb, ?Side
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Words that hint at a sum or a comparison, for the glosses

Unlike those of amount_words.pl, these say more than the sum does, or have other senses. So they
only suggest a gloss, and the inference model must find that the claim means it.
*/

term_expansion(cues(Cue, Words), Facts) :-
    findall(cue_word(Word, Cue), member(Word, Words), Facts).
term_expansion(prose(Class, Words), Facts) :-
    findall(prose_word(Class, Word), member(Word, Words), Facts).
term_expansion(dealings(Side, Verbs), Facts) :-
    findall(dealing(Verb, Side), member(Verb, Verbs), Facts).

%!  cue_word(?Word:atom, ?Cue) is nondet.
%
%   Word is a base form, and Cue is as in glosses/cues.pl.

cues(extreme(more), [peak, maximum]).
cues(extreme(winning(more)), [lead]).
cues(extreme(less), [minimum, bottom]).
cues(compared(more),
     [over, above, outsell, outsold, outscore, outnumber, outweigh, outearn, extra]).
cues(compared(less), [under, below, short]).
cues(compared(winning(more)), [ahead, beat, lead, outperform, defeat]).
cues(compared(winning(less)), [behind, trail, lag]).
cues(compared(any), [difference, gap, margin, apart]).
cues(compared(same), [same, equal, tie, match, identical]).
cues(changed(more), [soar, surge, expand, boost, improve, add]).
cues(changed(less), [slip, slump, plunge, sink, slide, discount, save, saving, off, cheapen]).
cues(left, [remain, remaining, left, rest, remainder, spare]).

%!  prose_word(?Class:atom, ?Word:atom) is nondet.

% Nouns that fit any amount, or any table.
prose(light,
      [ number, amount, total, figure, level, count, sum, size, share, rate, proportion, portion,
        percentage, percent, majority, unit, time, list, table, option, area, rest, period, year,
        month, week, day, people, person, one, lot, term, average, overall, data, thing, age
      ]).
% What is only planned or supposed is not so yet.
prose(unreal,
      [ expect, forecast, project, projection, plan, target, goal, estimate, hope, aim, propose,
        predict, allege, claim, rumour, rumor, deny, suppose
      ]).
prose(reporting, [say, think, believe, doubt, suggest, argue, insist, false, untrue, wrong, myth]).
prose(earlier,
      [used, previously, originally, formerly, initially, normally, usually, prior, previous, ago,
                earlier]).
% One amount holds the others.
prose(whole, [total, overall, altogether, including, include, net, gross]).
prose(later, [later, now, today, currently, since, subsequently]).
prose(rate, [each, apiece, per]).
% These only say what the remark of that name does.
prose(total, [cost, come, altogether]).
prose(lasted, [take, last, run, long]).
prose(aged, [when, he, she, old]).

%!  dealing(?Verb:atom, ?Side:atom) is nondet.
%
%   Verbs of two sides cannot stand for each other, though the model may think so.

dealings(getting, [earn, gain, receive, win, collect]).
dealings(losing, [lose]).
dealings(buying, [buy, purchase, spend, pay]).
dealings(selling, [sell]).
dealings(lending, [lend]).
dealings(borrowing, [borrow, owe]).
dealings(repaying, [repay, refund]).
dealings(importing, [import]).
dealings(exporting, [export]).
dealings(hiring, [hire, recruit]).
dealings(dismissing, [fire, dismiss, sack]).
