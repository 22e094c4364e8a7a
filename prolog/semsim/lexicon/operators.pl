:- module(semsim_operators,
          [ operator/2,                 % ?Word, ?Meaning
            adverb_operator/1,          % +Word
            determiner/2,               % ?Word, ?Meaning
            subordinator/3,             % +Word, +Tense, -Meaning
            conjunction/2,              % ?Word, ?Meaning
            under_its_not/1,            % ?Word
            monotonicity/2,             % ?Sense, ?Directions
            assertion/2,                % ?Sense, ?Assertions
            dual/2,                     % ?Sense, ?Dual
            at_least_as_strong/2,       % +Sense, +Other
            converse_senses/2,          % ?Sense, ?Converse
            admits_a_little/1,          % ?Sense
            follows_from_fact/1,        % ?Sense
            sense_force/3               % ?Sense, ?Scale, ?Level
          ]).

/** <module> What function words do

A word's meaning is a list of steps, the outermost first. A step is `not`, a list
of the senses that the word may have, or `cue` where the word says something more
that only the same word can prove. A word that is not here gets no signature, so
nothing under it can be added, dropped or asserted.

To add an operator, give it a meaning. A new sense also needs its monotonicity,
and says what it asserts if it asserts anything.
*/

% Each of these lists several words with one meaning.
term_expansion(words(Name, Words, Meaning), Clauses) :-
    findall(Clause, ( lists:member(Word, Words), Clause =.. [Name, Word, Meaning] ), Clauses).

%!  operator(?Word, ?Meaning:list) is nondet.
%
%   Word stands over the rest of its clause or phrase.

words(operator,
      [not, never, no, nor, neither, without, lack, free_of, free_from, devoid_of],
      [not]).
words(operator, [absent_from, missing_from, have_yet_to], [not]).
words(operator, [no_longer, far_from, anything_but, instead_of, rather_than], [cue, not]).
words(operator, [only_then], [cue]).
words(operator, [yes, not_only], []).
words(operator, [hardly, scarcely], [not, [appreciably]]).
words(operator, [barely], [[barely]]).
words(operator, [almost, nearly], [[almost]]).
words(operator, [must, shall, need, have_to, necessarily, necessary], [[obliged]]).
words(operator, [should, ought, advisable], [[advised]]).
words(operator, [can, ca], [[able, permitted]]).
words(operator, [may, possible], [[permitted, perhaps]]).
words(operator, [could], [[able, perhaps]]).
words(operator, [optionally, optional], [[permitted]]).
words(operator, [might, possibly, perhaps, maybe, potentially], [[perhaps]]).
words(operator, [probably, likely, presumably, probable], [[probable]]).
words(operator, [certainly, definitely, surely, undoubtedly], [[certain]]).
words(operator, [would, '\'d'], [[would]]).
words(operator, [use_to, formerly], [[formerly]]).
words(operator, [always, invariably], [[always]]).
words(operator, [usually, normally, generally, typically], [[usually]]).
words(operator, [often, frequently, regularly, commonly], [[often]]).
words(operator, [sometimes, occasionally], [[sometimes]]).
words(operator, [rarely, seldom, infrequently], [not, [often]]).
words(operator, [allegedly, reportedly, supposedly, purportedly], [[reportedly]]).
words(operator, [apparently, seemingly], [[apparently]]).
words(operator, [hopefully], [[hopefully]]).
words(operator, [only, solely, merely, exclusively], [[only]]).
words(operator, [except, except_for, excluding, apart_from, aside_from, other_than], [[except]]).
words(operator, [be_that, be_to, be_ing], [[content]]).
words(operator, [question], [[question]]).
words(operator, [order], [[order]]).
words(operator, [condition], [[condition]]).
words(operator, [consequence], [[consequence]]).

%!  adverb_operator(+Word) is semidet.
%
%   As an adverb, Word is an operator and no concept.

adverb_operator(Word) :-
    operator(Word, _),
    \+ memberchk(Word, [yes, no, question, order, condition, consequence]),
    !.

%!  under_its_not(?Word) is nondet.
%
%   "Cannot" denies the possibility, whereas "must not" demands the denial.

under_its_not(can).
under_its_not(ca).
under_its_not(could).
under_its_not(may).
under_its_not(need).

%!  determiner(?Word, ?Meaning) is nondet.
%
%   Meaning is `some`, `any`, `no`, a sense, or not(Sense).

words(determiner, [some, either], some).
words(determiner, [any], any).
words(determiner, [no, neither, none, zero], no).
words(determiner, [all, every, each, both], every).
words(determiner, [almost_all, almost_every, nearly_all, nearly_every, virtually_all], almost_all).
words(determiner, [most, majority], most).
words(determiner, [many, much, numerous, lot, lots, plenty], many).
words(determiner, [several, various, a_few, couple], several).
words(determiner, [a_little], a_little).
words(determiner, [few, little], not(numerous)).
words(determiner, [very_few, very_little, hardly_any, almost_no, nearly_no], not(appreciable)).
words(determiner, [only], only).

%!  subordinator(+Word, +Tense, -Meaning) is semidet.
%
%   Word joins a clause in Tense to the main one. Meaning is a sense, `and`, or
%   denying(Sense) where it denies its own clause.

subordinator(Word, Tense, Meaning) :-
    (   Word == as                       % a time or a reason, and a fact either way
    ->  Meaning = then(while)
    ;   of_time(Word, Sense)
    ->  ( Tense == past -> Meaning = then(Sense) ; Meaning = at(Sense) )
    ;   Word == in_case                  % a precaution, or a condition
    ->  ( Tense == past -> Meaning = regardless ; Meaning = if )
    ;   subordinator(Word, Meaning)
    ).

words(of_time, [when, once, as_soon_as], when).
words(of_time, [while], while).
words(of_time, [until, till], until).
words(of_time, [before], before).
words(of_time, [after], after).

words(subordinator,
      [ if, whenever, provided, provided_that, providing_that, assuming, assuming_that, supposing,
        as_long_as, so_long_as, on_condition_that, on_the_condition_that, in_the_event_that,
        in_the_event_of, in_case_of
      ], if).
words(subordinator, [unless], denying(if)).
words(subordinator, [only_if, only_when], only_if).
words(subordinator, [because, since, now_that, given_that], because).
% These stand in the later clause, and the structure puts them over the earlier one.
words(subordinator, [therefore, thus, hence, consequently, accordingly, and_so], because).
words(subordinator, [alternatively], alternatively).
words(subordinator, [although, though, even_though, whereas], and).
words(subordinator, [whether_or_not, even_if], regardless).
words(subordinator, [so, so_that], so).
words(subordinator, [where], where).
words(subordinator, [according_to], according_to).
words(subordinator, [except, except_for, excluding, apart_from, aside_from, other_than], excepting).

%!  conjunction(?Word, ?Meaning) is nondet.

words(conjunction, [and, plus, that_is], and).
words(conjunction, [or, choice, 'and/or'], or).
words(conjunction, [nor], nor).

%!  monotonicity(?Sense, ?Directions:list) is nondet.
%
%   For each argument, whether a wider one follows (`up`), a narrower one
%   (`down`), or neither (`none`).

words(monotonicity,
      [ obliged, advised, permitted, able, unavoidable, perhaps, probable, certain, would,
        formerly, always, usually, often, sometimes, appreciably, reportedly, apparently,
        hopefully, order, consequence, content
      ], [up]).
words(monotonicity, [condition], [down]).
words(monotonicity, [every, if, at(when)], [down, up]).
words(monotonicity, [several, a_little, numerous, appreciable, where, then(_)], [up, up]).
words(monotonicity, [alternatively, forestalling], [up, up]).
words(monotonicity,
      [most, almost_all, many, regardless, so, according_to, excepting, at(_)], [none, up]).

%!  assertion(?Sense, ?Assertions:list) is nondet.
%
%   What holds of each argument if the whole does: `yes`, `unknown`, `witness`
%   (it holds of something, with the other argument), `once` (it holds on some
%   occasion, so that its own denials do not carry over), `for_a_time` (only its denials and
%   permissions are bound to that time), or `offered` (it holds if it only says what can be done).

words(assertion, [certain, always], [yes]).
words(assertion, [usually, often, sometimes, appreciably], [once]).
words(assertion,
      [every, almost_all, most, many, numerous, several, a_little, appreciable],
      [witness, witness]).
words(assertion, [then(before), then(after)], [yes, for_a_time]).
words(assertion, [because, where, then(_)], [yes, yes]).
words(assertion, [at(while), at(until), at(before), at(after)], [unknown, for_a_time]).
words(assertion, [regardless, so], [unknown, yes]).
assertion(alternatively, [offered, offered]).
assertion(forestalling, [unknown, yes]).
assertion(barely, [yes]).
assertion(only, [yes]).
assertion(only, [yes, yes]).

%!  dual(?Sense, ?Dual) is nondet.
%
%   To deny Sense of something is to affirm Dual of its denial.

dual(obliged, permitted).
dual(permitted, obliged).
dual(able, unavoidable).
dual(unavoidable, able).
dual(perhaps, certain).
dual(certain, perhaps).
dual(always, sometimes).
dual(sometimes, always).
dual(advised, advised).
dual(probable, probable).
dual(usually, usually).
dual(would, would).
dual(order, order).
dual(formerly, formerly).
dual(if, if).
dual(at(when), at(when)).

%!  at_least_as_strong(+Sense, +Other) is semidet.

at_least_as_strong(Sense, Other) :-
    (   Sense == Other
    ->  true
    ;   stronger(Sense, Weaker),
        at_least_as_strong(Weaker, Other)
    ->  true
    ).

stronger(obliged, advised).
stronger(advised, permitted).
stronger(certain, probable).
stronger(probable, perhaps).
stronger(always, usually).
stronger(usually, often).
stronger(often, sometimes).
stronger(every, almost_all).
stronger(almost_all, most).
stronger(many, numerous).
stronger(numerous, several).
stronger(numerous, a_little).
stronger(numerous, appreciable).
stronger(if, at(when)).

%!  converse_senses(?Sense, ?Converse) is nondet.
%
%   Sense holds of two clauses just where Converse holds of them in the other order.

converse_senses(then(before), then(after)).
converse_senses(then(after), then(before)).

%!  admits_a_little(?Sense) is nondet.
%
%   To deny Sense, as "few" and "rarely" do, suggests that it happens a little.

admits_a_little(numerous).
admits_a_little(appreciable).
admits_a_little(appreciably).
admits_a_little(often).

%!  follows_from_fact(?Sense) is nondet.
%
%   Whatever is so is so in this way too.

follows_from_fact(perhaps).
follows_from_fact(able).
follows_from_fact(certain).

%!  sense_force(?Sense, ?Scale, ?Level) is nondet.
%
%   Where Sense stands on the scales that the score and the modality conflict use.

sense_force(obliged, modal, necessary).
sense_force(unavoidable, modal, necessary).
sense_force(certain, modal, certain).
sense_force(advised, modal, advisable).
sense_force(probable, modal, probable).
sense_force(permitted, modal, possible).
sense_force(able, modal, possible).
sense_force(perhaps, modal, possible).
sense_force(every, quantifier, all).
sense_force(almost_all, quantifier, most).
sense_force(most, quantifier, most).
sense_force(many, quantifier, many).
sense_force(several, quantifier, some).
sense_force(always, frequency, always).
sense_force(usually, frequency, usually).
sense_force(often, frequency, often).
sense_force(sometimes, frequency, sometimes).
