:- module(semsim_amount_words,
          [ amount_phrase/3             % ?First, ?Rest, ?Meaning
          ]).
:- use_module(library(lists), [member/2]).

/** <module> The words by which a claim has, compares, counts and adds things

These are all that records/grammar.pl knows besides the records' own words. A claim with any other
word is not proved from records, so a word belongs here only if it adds nothing to its meaning.
*/

%!  amount_phrase(?First:atom, ?Rest:list(atom), ?Meaning) is nondet.
%
%   The first word may be a base form, which then stands for its inflections too.

term_expansion(says(Meaning, Phrases), Facts) :-
    findall(amount_phrase(First, Rest, Meaning),
            ( member(Phrase, Phrases), atomic_list_concat([First|Rest], '_', Phrase) ),
            Facts).

says(be, [is, are, was, were, '\'s', has_been, have_been]).
says(do, [do, does, did]).
says(perfect, [has, have, had]).
says(have,
     [ have, has, had, offer, include, provide, support, feature, contain, come_with, came_with,
       allow, accept, permit, get, give_you, list
     ]).
says(lack, [lack, exclude]).
% These have only an amount.
says(have_amount,
     [ generate, report, record, post, reach, see, saw, receive, bring_in, brought_in, achieve,
       hold, earn, make, made, show, experience, deliver, allow_for
     ]).
says(be_amount, [:, =, equal, come_to, came_to, amount_to, stand_at, stood_at, reach, hit]).
says(add_up, [total, totalled, add_up_to, sum_to]).
says(offered, [available, included, offered, provided, supported, allowed, accepted, enabled]).
says(withheld, [unavailable, unsupported, disabled]).
says(located, [located, based, situated, headquartered]).
says(belongs, [work, belong]).
says(relative, [that, which, who]).
says(and, [and, but, ',_and', ',_but', ',', ;, ',_while', while, ',_whereas', whereas, as_well_as]).
says(article, [a, an, the]).
says(idle, [also, currently, both, each, all, indeed, too, however, additionally, already]).
says(exactly, [exactly, just, only, precisely]).

says(aggregate(sum), [total, in_total, a_total_of, together, combined, altogether, in_all, overall,
                      between_them, a_combined, a_combined_total_of, sum_of, taken_together]).
says(aggregate(mean), [average, mean, on_average, an_average_of]).
says(aggregate(median), [median]).
says(end(more), [maximum, max, top, peak]).
says(end(less), [minimum, min]).

says(quantifier(all), [all, every, each, any_of]).
says(quantifier(no), [no, none, neither, not_a_single]).
says(quantifier(some), [some, a, an, any]).
says(quantifier(most), [most, a_majority, the_majority]).
says(quantifier(not_all), [not_all, not_every]).
says(except, [except, except_for, but, other_than, apart_from, besides]).
says(among, [of, among, across, in, out_of]).
says(here, [listed, shown, in_the_table, in_the_list, on_the_list, available, offered, on_offer]).

says(comparative(more), [more, higher, greater, larger, bigger]).
says(comparative(less), [less, fewer, lower, smaller]).
says(superlative(more), [most, highest, greatest, largest, biggest, top]).
says(superlative(less), [least, fewest, lowest, smallest]).
says(exceed, [exceed, surpass]).
says(times(2), [double]).
says(times(3), [triple]).
says(share, [account_for, make_up, made_up, represent, contribute, constitute]).
says(fraction, [percentage, share, proportion, fraction]).

says(change(more), [grow, grew, grown, increase, rise, rose, risen, climb, jump, go_up, went_up,
                    gone_up, gain, raise]).
says(change(less), [fall, fell, fallen, decrease, drop, decline, shrink, shrank, shrunk, go_down,
                    went_down, gone_down, dip, cut, reduce, lower]).
says(change(any), [change, go, went, move]).
says(multiplied(2), [double]).
says(multiplied(3), [triple]).
says(multiplied(4), [quadruple]).
says(multiplied(1r2), [halve]).
says(unchanged, [stay_the_same, remain_the_same, stay_flat, remain_flat, remain_unchanged]).
says(moved(more), [up]).
says(moved(less), [down]).
says(movement(more), [increase, growth, rise, gain, jump]).
says(movement(less), [decrease, decline, drop, fall, reduction]).
says(against, [from, over, on, since, compared_to, compared_with, versus, vs, against]).
says(yearly, [year_over_year, year_on_year, from_the_previous_year, over_the_previous_year,
              from_the_year_before]).
