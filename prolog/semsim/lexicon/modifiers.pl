:- module(semsim_modifiers,
          [ hedging_word/1,             % ?Word
            hedging_kin/1,              % ?Word
            hedging_verb/1,             % ?Verb
            accomplishing_verb/1,       % ?Verb
            hedging_noun/2,             % ?Noun, ?Preposition
            part_of_region/1,           % ?Word
            names_the_kind/1,           % ?Noun
            relative_adjective/1,       % ?Word
            ordinal/1                   % +Word
          ]).
:- use_module(word_lists, [word_facts/3]).

/** <module> Modifiers that do not narrow their word

A toy gun is no gun, a suspected tumour may be none, and what is largely done is not done.
logic/modifiers.pl extends these lists through WordNet, and lets no unknown word be dropped.
*/

term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).

%!  hedging_word(?Word) is nondet.
%
%   Word cannot be left out, whatever its word class.

% The thing is none of that kind, or is one at another time.
words(hedging_word,
      [ fake, false, counterfeit, toy, imitation, mock, artificial, synthetic, imaginary, fictional,
        fictitious, mythical, dummy, replica, pretend, pseudo, phony, bogus, sham, forged, former,
        ex, past, future, vice, deputy, non, virtual, simulated, failed, missing, absent,
        nonexistent, faux, model, miniature, substitute, honorary, acting, interim, trainee,
        apprentice, assistant, elect, designate, pending, upcoming, forthcoming, impending,
        imminent, late, lost, near, target, budget, forecast, phantom, draft, sample, specimen,
        prototype, decoy, placeholder, candidate, wannabe
      ]).
% It may be none.
words(hedging_word,
      [ alleged, supposed, purported, putative, reputed, apparent, potential, possible, probable,
        likely, unlikely, prospective, hypothetical, aspiring, questionable, doubtful, suspect,
        theoretically, nominally, ostensibly, arguably, ideally, conditionally, supposedly,
        allegedly, reportedly, possibly, apparently, seemingly, potentially, formerly, falsely,
        wrongly, provisionally, tentatively, technically, officially, effectively, essentially,
        basically, otherwise, alternatively, preferably, normally, originally, initially
      ]).
% It is so only in part, or to some degree.
words(hedging_word,
      [ almost, nearly, virtually, practically, half, halfway, partly, partially, mostly, hardly,
        barely, scarcely, as, less, least, enough, how, semi, quasi, insufficiently, largely,
        mainly, broadly, substantially, roughly, somewhat, relatively, comparatively, fairly,
        moderately, marginally, reasonably, partial, incomplete, unfinished, average
      ]).

%!  hedging_kin(?Word) is nondet.
%
%   Nor can an adjective or adverb that is a synonym or a shade of Word.

words(hedging_kin,
      [ counterfeit, imitative, unreal, artificial, false, imaginary, nonexistent, potential,
        possible, impossible, probable, improbable, likely, questionable, uncertain, theoretical,
        hypothetical, nominal, ostensible, alleged, unconfirmed, unproved, conditional, provisional,
        future, prospective, former, erstwhile, incomplete, unfinished, unsuccessful, approximate,
        almost, partly, mostly, chiefly, somewhat, scarcely, seemingly, purportedly
      ]).

%!  hedging_verb(?Verb) is nondet.
%
%   The participle of Verb, or of a way of doing it, says that a thing is over or yet to be.

words(hedging_verb,
      [ end, stop, cancel, abort, abolish, revoke, annul, expire, lapse, retire, resign, depose,
        dismiss, fire, sack, oust, suspend, postpone, delay, defer, avert, prevent, avoid, thwart,
        foil, fail, miss, skip, omit, waive, abandon, withdraw, attempt, plan, schedule, project,
        budget, simulate, fake, forge, threaten, disbar, discontinue, cure
      ]).

%!  accomplishing_verb(?Verb) is nondet.
%
%   Verb is one of thinking or saying, and yet its participle only narrows: a signed lease.

words(accomplishing_verb,
      [ know, confirm, prove, verify, establish, diagnose, identify, discover, find, document,
        record, register, sign, write, print, publish, type, speak, approve, authorize, authorise,
        certify, license, qualify, accredit, select, choose, elect, name, label, mark, detail,
        translate, revise, edit, amend, update, encrypt, encode, sort, train, educate, experience,
        skill, learn, respect, love, trust, acclaim, celebrate, award, invite, complicate,
        interest, excite, surprise, amaze, frighten, scare, worry, bore, tire, please, satisfy,
        disappoint, annoy, confuse, concern, relax, determine, dedicate, convict, smile, laugh,
        sing, cry, talk, scream, shout, cheer, bark, read, design, list, test, check, pick,
        specialize, base, own, delete
      ]).

%!  hedging_noun(?Noun, ?Preposition) is nondet.
%
%   What holds only "in theory" or "on paper" does not hold.

words(hedging_noun(in),
      [ theory, principle, part, effect, essence, name, appearance, spirit, general, dream, fantasy,
        imagination, mind, opinion, view, eye, fiction, novel, story, legend, myth, film, movie,
        simulation, scenario, version, sense, way, respect, jest, event
      ]).
words(hedging_noun(on), [paper, average, balance, surface, face, condition, assumption]).
words(hedging_noun(to), [extent, degree, point, knowledge, appearance]).
words(hedging_noun(at), [glance, sight, best, worst]).
words(hedging_noun(for), [part, purpose]).
words(hedging_noun(by), [account, estimate, reputation, standard]).
words(hedging_noun(under), [assumption, proposal, scenario, condition, circumstance]).
words(hedging_noun(with), [luck, exception]).

%!  part_of_region(?Word) is nondet.
%
%   "Word France" is a part of France.

words(part_of_region,
      [ north, south, east, west, northern, southern, eastern, western, northeastern, northwestern,
        southeastern, southwestern, northeast, northwest, southeast, southwest, central, rural,
        urban, coastal, downtown, upper, lower, inner, outer, mainland, suburban
      ]).

%!  names_the_kind(?Noun) is nondet.
%
%   A toy car is no car, but it is a toy.

words(names_the_kind, [toy, replica, dummy, imitation, deputy, trainee, apprentice, substitute]).

%!  relative_adjective(?Word) is nondet.
%
%   Word measures a thing against others of its kind.

words(relative_adjective,
      [ big, large, huge, small, little, tiny, tall, short, long, heavy, light, fast, slow, old,
        young, cheap, expensive, good, bad, poor, great, excellent, strong, weak, skilful, clever,
        terrible, brilliant, awful, fine, talented, experienced, inexperienced, competent, quiet
      ]).

%!  ordinal(+Word) is semidet.

ordinal(Word) :-
    (   memberchk(Word, [ second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth,
                          next, joint, equal
                        ])
    ->  true
    ;   sub_atom(Word, 0, 1, _, First),
        char_type(First, digit(_))
    ).
