:- module(semsim_obligations,
          [ cue_phrase/3,               % ?First, ?Rest, ?Class
            force_adjective/4,          % +Word, ?Marker, -Sense, -Denials
            force_noun/2,               % ?Noun, ?Sense
            force_verb/3,               % ?Verb, ?Sense, ?Denials
            drafting_word/2,            % ?Word, ?Kind
            same_event/2,               % ?Word, ?Event
            announces_duty/1            % ?Word
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(operators, [lexical_entry/3]).
:- use_module(signatures, [auxiliary/3]).
:- use_module(word_lists, [word_facts/3]).

/** <module> The words in which a document lays down duties and rights

A sense is `obliged` or `permitted`. Denials counts the negations that a word holds: 0 or 1.
*/

%!  cue_phrase(?First:atom, ?Rest:list(atom), ?Class) is nondet.
%
%   The words [First|Rest] act as one. The longest phrase comes first. Class is `not`, `adverb`,
%   `then`, `preposition` or cue(Role, Takes). Role is `condition`, `exception`, `override`, `time`
%   or `other`. Takes is `clause`, `phrase`, `either`, or `proviso` for a clause that may be a duty.

phrases(cue(condition, proviso),
        [ provided_that, providing_that, 'provided_,_however_,_that', provided_however_that,
          'provided_however_,_that', 'provided_,_however_that', provided_further_that,
          'provided_,_further_,_that', provided_always_that, 'provided_,_that',
          'provided_,_however_,'
        ]).
phrases(cue(condition, clause),
        [ in_the_event, to_the_extent, to_the_extent_that, insofar_as, for_so_long_as,
          for_as_long_as, while, where, wherever, only_to_the_extent, only_where, each_time
        ]).
phrases(cue(condition, either), [after, only_after, until, till]).
phrases(cue(condition, phrase),
        [ during, only_during, conditional_on, conditional_upon, conditioned_upon, contingent_on,
          contingent_upon, in_the_case_of
        ]).
phrases(cue(exception, proviso), [except_that, save_that, 'except_,_however_,_that']).
phrases(cue(exception, clause),
        [ unless_and_until, except_to_the_extent, except_where, except_when, except_if, save_where,
          save_to_the_extent
        ]).
phrases(cue(exception, either), [except_as, save_as, save_for]).
phrases(cue(override, phrase),
        [notwithstanding, despite, regardless_of, irrespective_of, as_an_exception_to]).
phrases(cue(time, either), [before]).
phrases(cue(time, phrase),
        [prior_to, no_later_than, not_later_than, on_or_before, on_or_prior_to, by_no_later_than]).
phrases(cue(other, clause), [such_that, in_order_that, as_if, as_though]).
phrases(then, [in_which_case, in_which_event, whereupon, failing_which, during_which_time]).
phrases(not,
        [ in_no_event, in_no_case, in_no_way, under_no_circumstances, in_no_circumstances,
          on_no_account, at_no_time, at_no_point, no_longer
        ]).
phrases(adverb, [jointly_and_severally, from_time_to_time]).
phrases(preposition, [as_well_as, such_as, according_to, pursuant_to]).

listed_phrase(Phrase, Class) :-
    phrases(Class, Phrases),
    member(Phrase, Phrases).
listed_phrase(Phrase, cue(Role, Takes)) :-
    lexical_entry(Phrase, subordinator(Part), Meaning),
    \+ ( phrases(_, Phrases), memberchk(Phrase, Phrases) ),
    \+ memberchk(Phrase, [as, so, once, as_soon_as]),
    memberchk(Part-Takes, [conjunction-clause, preposition-phrase]),
    (   memberchk(Meaning, [if, only_if, precaution, time(when), opaque(condition)])
    ->  Role = condition
    ;   memberchk(Meaning, [denying(if), excepting])
    ->  Role = exception
    ;   Role = other
    ).

term_expansion(cue_phrases, Clauses) :-
    findall(Length-cue_phrase(First, Rest, Class),
            ( listed_phrase(Phrase, Class),
              atomic_list_concat([First|Rest], '_', Phrase),
              length(Rest, Length)
            ),
            Found),
    sort(1, @>=, Found, Sorted),
    findall(Clause, member(_-Clause, Sorted), Clauses).
term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).

cue_phrases.

%!  force_adjective(+Word, ?Marker, -Sense, -Denials) is nondet.
%
%   To "be Word Marker" something is to have this force. Word is a lemma.

force_adjective(Word, Marker, Sense, Denials) :-
    (   auxiliary(Word, frame(passive, Marker), Meaning),
        memberchk(Meaning-Denials, [[[Sense]]-0, [not, [Sense]]-1]),
        memberchk(Sense, [obliged, permitted])
    ;   drafted_adjective(Word, Marker, Sense, Denials)
    ).

words(drafted_adjective(to, obliged, 0), [bind, bound, liable, responsible]).
words(drafted_adjective(for, obliged, 0), [liable, accountable, answerable]).
words(drafted_adjective(to, permitted, 0), [empower, license, eligible, welcome]).
words(drafted_adjective(from, permitted, 1), [preclude, restrict]).
words(drafted_adjective(from, obliged, 1), [exempt, excuse, release, relieve]).

%!  force_noun(?Noun, ?Sense) is nondet.

words(force_noun(obliged), [obligation, duty, responsibility, liability]).
words(force_noun(permitted),
      [right, option, permission, liberty, license, licence, entitlement, authority, power]).

%!  force_verb(?Verb, ?Sense, ?Denials) is nondet.
%
%   Verb gives this force to its object: "Landlord authorises Tenant to enter".

words(force_verb(obliged, 0), [require, oblige, obligate]).
words(force_verb(permitted, 0), [permit, allow, authorize, authorise, entitle]).
words(force_verb(permitted, 1), [prohibit, forbid, prevent, restrict, preclude]).

%!  drafting_word(?Word, ?Kind) is nondet.
%
%   Word, a lemma, is of this Kind. The comments say what each kind is.

% Who does this "to" do a thing must do it.
words(drafting_word(promise), [agree, undertake, covenant, promise, commit]).
% What a party says "that" in these ways is a term of the agreement.
words(drafting_word(declaration),
      [ agree, undertake, covenant, promise, acknowledge, warrant, represent, understand, confirm,
        accept, declare, mean, stipulate, guarantee, note, clarify
      ]).
% No one does this at will, so "may" and "will" before it say what is possible or expected.
words(drafting_word(state),
      [ be, have, need, want, wish, like, know, understand, notice, see, hear, feel, find, believe,
        think, receive, get, lose, fail, succeed, qualify, become, seem, appear, suffer, incur,
        experience, encounter, face, vary, differ, owe, own, benefit, enjoy, learn, forget, die,
        expect, forfeit, constitute, include, mean, arrive, win, love, survive, prevail, inure,
        expire, lapse
      ]).
% What "shall be" so is so by the document's own force, and no one has to see to it.
words(drafting_word(construction),
      [ deem, govern, construe, consider, treat, interpret, presume, regard, understand, read,
        define, know, call, refer, base, affect, impair, invalidate, supersede, incorporate, sever,
        subject, able, unable, suppose, expect, imply
      ]).
% Likewise, unless a party is named as the doer.
words(drafting_word(effect),
      [ limit, extend, reduce, increase, adjust, prorate, abate, calculate, compute, measure,
        include, exclude, terminate, void, waive, release, discharge, relieve, excuse, amend,
        modify, replace, add, insert, enforce, subordinate, renew, toll, cap, cancel, revoke,
        suspend, forfeit, lose, merge, vest, convert, delay, postpone, determine, apportion, bar
      ]).
% That a thing "must be" so by a party obliges whoever needs it, and not that party.
words(drafting_word(assent),
      [approve, authorize, authorise, agree, accept, consent, sign, execute, receive, confirm]).
% A thing that "shall" do this has a standard to meet.
words(drafting_word(conforming),
      [ comply, conform, meet, satisfy, contain, name, state, specify, describe, identify, provide,
        interfere, list, show, match, exceed
      ]).
% Requirements name these as the doer: "the system shall log each request".
words(drafting_word(machine),
      [system, software, server, application, app, device, platform, api, module, tool, website]).
% Terms, fees and documents do this, by the document's own force.
words(drafting_word(operation),
      [ apply, govern, control, prevail, survive, continue, remain, expire, commence, begin, start,
        end, last, run, accrue, bear, bind, inure, cease, operate, vest, pass, revert, lapse, cover,
        consist, comprise, count, serve, set, take, exceed, equal, entitle, rank, stand, function,
        become, constitute, mean, belong, result, create, occur, arise, exist, excuse, preclude,
        confer, grant, override, depend, attach, lie, rest, transfer, prejudice, obligate
      ]).
% Only the document or the law acts on these, so nothing is demanded of them.
words(drafting_word(legal_matter),
      [ nothing, anything, agreement, contract, lease, amendment, section, clause, paragraph,
        article, provision, term, condition, covenant, definition, reference, heading, word, right,
        remedy, option, obligation, duty, liability, responsibility, indemnity, indemnification,
        warranty, waiver, release, consent, approval, acceptance, exercise, failure, delay, breach,
        default, termination, expiration, expiry, invalidity, limitation, restriction, exclusion,
        claim, law, court, jurisdiction, authority, title, effect, force, meaning, precedence,
        priority, interest, validity, date, period, foregoing, same, event, benefit, rise, addition,
        discretion, lieu, risk, application, determination, decision
      ]).
% What "shall be" so has that standing in law.
words(drafting_word(standing),
      [ binding, void, null, valid, invalid, effective, ineffective, enforceable, unenforceable,
        voidable, subject, subordinate, superior, prior, conclusive, final, cumulative, exclusive,
        nonexclusive, applicable, irrevocable, perpetual, absolute, unconditional, severable, joint,
        operative, equal, contingent, conditional, independent, sufficient, due, payable, liable,
        reasonable
      ]).
% Someone draws these up, so what they "shall include" is demanded, and no definition.
words(drafting_word(writing),
      [ notice, report, invoice, statement, plan, request, proposal, order, certificate, form,
        budget, schedule, application, record, policy, letter
      ]).
% What "may be" so is a risk, and no right of anyone.
words(drafting_word(mishap),
      [ interrupt, disrupt, damage, destroy, expose, cause, harm, injure, corrupt, compromise,
        steal, require, need, ask, find, see, involve, locate, associate, link, relate, force,
        support, reflect, cover, guarantee, protect, suit, display, recognize, recognise, update
      ]).
words(drafting_word(place),
      [ place, location, site, country, state, area, region, territory, jurisdiction, premise,
        premises, address, office, room, building, city, town, facility, case, situation, time
      ]).
words(drafting_word(consent),
      [consent, approval, permission, authorization, authorisation, agreement, notice]).
words(drafting_word(cost), [expense, cost, risk, option, discretion, election]).
words(drafting_word(period),
      [ day, week, month, year, hour, minute, period, time, term, date, deadline, end, window,
        timeframe, quarter, anniversary, noon, midnight, close, expiration, expiry
      ]).
% An opening phrase with one of these ties its sentence to others, and is no condition.
words(drafting_word(link),
      [ addition, example, instance, clarity, doubt, particular, general, return, exchange,
        consideration, foregoing, limit, limitation, prejudice, turn, regard, respect, result, sum,
        reason, interest, sake, purpose
      ]).
% These say nothing about what is to be done.
words(drafting_word(filler),
      [ also, hereby, further, then, either, both, each, all, thereupon, hereunder, herein, hereto,
        however, additionally, furthermore, moreover, accordingly, therefore, likewise, please,
        nonetheless, nevertheless, expressly, still, instead, similarly, alternatively
      ]).
% A sentence that opens with one of these makes an exception to those before it.
words(drafting_word(contrast), [however, but, nonetheless, nevertheless, otherwise, alternatively]).
% These end the name of a firm.
words(drafting_word(firm),
      [ inc, ltd, llc, llp, lp, plc, limited, corp, corporation, gmbh, ag, bv, sa, pty, co, company
      ]).

%!  same_event(?Word, ?Event) is nondet.
%
%   A period that runs from Word runs from Event.

words(same_event(end), [finish, terminate, termination, expire, expiry, expiration, cease, over]).
words(same_event(discover), [learn, learning, aware, discovery, detect, know, knowledge]).
words(same_event(request), [demand, ask]).
words(same_event(start), [begin, beginning, commence, commencement]).

%!  announces_duty(?Word:atom) is nondet.
%
%   A sentence lays down a duty only if it, or its heading, has a word that starts with Word.

announces_duty(Word) :-
    member(Word,
           [ shall, will, won, ll, must, may, can, need, have_to, has_to, agree, undertak, covenant,
             promis, commit, requir, oblig, responsib, liab, accountab, answerab, bound, dut, right,
             option, power, permi, libert, licen, entitle, allow, authori, free_to, welcome,
             empower, eligib, prohibit, forbid, ban, bar, preclud, restrict, exempt, excused,
             released, relieved, mandat, compulsory, necessary, due, payable, do_not, don, never,
             always, within, before, later, ensure, make_sure, is_to, are_to, not_to, warrant,
             guarantee, represent, indemnif, grant, waive
           ]).
