:- module(semsim_conversation,
          [ talk_word/2,                % ?Word, ?Kind
            set_phrase/2,               % ?Words, ?Kind
            sought/2,                   % ?Word, ?Sort
            warning_word/1,             % ?Word
            title_in_full/2             % ?Abbreviation, ?Title
          ]).
:- use_module(word_lists, [word_facts/3]).

/** <module> Words with which a text speaks of itself, its sources and its reader

No one of them shows that a clause claims nothing; policy/claims/ looks at how they are put
together. Words are lemmas, in lower case.
*/

term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).

%!  talk_word(?Word, ?Kind) is nondet.

% What the writer was given. A `content` noun is that only if it is said to have been supplied.
words(talk_word(source),
      [ passage, text, article, document, doc, documentation, context, source, excerpt, extract,
        snippet, chunk, transcript
      ]).
words(talk_word(content),
      [ information, info, data, datum, detail, material, content, result, base, file, reference,
        news, mention, indication, description, knowledge, instruction, guidance, advice
      ]).
words(talk_word(informing),
      [ information, info, data, datum, detail, mention, indication, reference, description,
        guidance, advice, context
      ]).
words(talk_word(supplied),
      [ provide, give, supply, retrieve, share, attach, upload, above, search, structure,
        structured, json, knowledge
      ]).
% What the writer makes, and its parts.
words(talk_word(reply),
      [ answer, response, reply, summary, overview, question, query, request, conclusion, note,
        recap, breakdown, rundown, takeaway, explanation, clarification, tldr, 'tl;dr', step, word,
        sentence
      ]).
words(talk_word(listed),
      [ point, list, way, reason, example, tip, option, method, factor, fact, thing, command, code,
        topic, subject, format, count, bullet, paragraph, solution, idea, insight, guide,
        purpose, aspect, difference, similarity
      ]).
words(talk_word(telling),
      [ say, state, mention, note, suggest, indicate, explain, report, describe, highlight, show,
        add, emphasize, emphasise, stress, conclude, reveal, confirm, outline, detail, list,
        recommend, discuss, specify, talk, focus, address, cover, clarify, elaborate, point, tell,
        summarize, summarise, answer, define, present, imply, repeat
      ]).
words(talk_word(holding), [provide, give, offer, contain, include, have, make, lack]).
words(talk_word(finding), [find, see, locate]).
words(talk_word(knowing),
      [ know, determine, infer, deduce, verify, understand, think, believe, sure, certain, aware,
        gather, access
      ]).
words(talk_word(consulting), [check, look, search, read, review, base, come, take, use, refer]).
words(talk_word(helping),
      [ help, assist, assistance, helpful, useful, break, walk, guide, show, explain, answer,
        clarify, elaborate, summarize, summarise, outline
      ]).
words(talk_word(asking), [ask]).
words(talk_word(reminding), [note, remember, mind, mention, aware, point, know]).
words(talk_word(courteous),
      [ hope, thank, thanks, sorry, apologize, apologise, apology, happy, glad, welcome, afraid,
        appreciate, pleasure
      ]).
words(talk_word(interjection),
      [ sure, certainly, okay, ok, alright, well, hello, hi, hey, great, please, unfortunately,
        sadly, regrettably, enjoy, cheers
      ]).
words(talk_word(connective),
      [ additionally, also, furthermore, moreover, however, therefore, thus, hence, overall,
        finally, lastly, meanwhile, so, similarly, likewise, nevertheless, nonetheless,
        alternatively, specifically, notably, importantly, basically, essentially, briefly, first,
        firstly, second, secondly, third, thirdly, next, then
      ]).
words(talk_word(inability), [unable, impossible, insufficient, difficult, hard, unclear]).
% "No further details" allows that there are some.
words(talk_word(degree),
      [ specific, exact, precise, detailed, further, additional, more, other, else, full, complete,
        clear, enough, sufficient, comprehensive, much, definitive
      ]).
words(talk_word(pointing), [follow, following, below]).
words(talk_word(other),
      [ able, possible, worth, important, relevant, irrelevant, related, available, necessary,
        brief, short, concise, quick, main, key, objective, general, correct, accurate, original,
        same, last, few, several, less, good, excellent, interesting, direct, directly, explicit,
        explicitly, clearly, exactly, accurately, definitively, solely, only, just, here, there,
        anything, something, nothing, none, need, want, like, love, let, try, appear, seem, accord,
        regard, concern, pertain, relate, confusion, inconvenience, patience, wait, confidence, ai,
        assistant
      ]).

%!  set_phrase(?Words:list(atom), ?Kind) is nondet.
%
%   Words, as they are written, together act as a talk word of this Kind.

words(set_phrase(connective),
      [ [in, short], [in, brief], [in, addition], [in, contrast], [in, particular], [in, fact],
        [in, other, words], [to, summarize], [to, summarise], [to, sum, up], [to, conclude],
        [for, example], [for, instance], [on, the, other, hand], [that, said], [taken, together],
        [put, simply], [all, in, all]
      ]).
words(set_phrase(interjection),
      [ [of, course], [sure, thing], [no, problem], [good, luck], [good, morning],
        [good, afternoon], [good, evening], [best, regards], [kind, regards],
        [as, an, ai, language, model], [as, a, language, model], [as, an, ai]
      ]).
words(set_phrase(courteous), [[let, me], [let, us, know]]).
words(set_phrase(inviting), [[feel, free], [do, not, hesitate], [do, 'n\'t', hesitate]]).
words(set_phrase(consulting), [[going, by], [judging, by], [judging, from]]).
words(set_phrase(reply), [[word, count, :]]).
words(set_phrase(reminding), [[keep, in, mind], [bear, in, mind], [do, 'n\'t', forget]]).
words(set_phrase(asking), [[reach, out], [reaching, out], [get, in, touch]]).
words(set_phrase(pointing), [[these, steps], [run, this], [use, this], [try, this], [like, this]]).

%!  sought(?Word, ?Sort) is nondet.
%
%   "The text does not give the Word" or "does not say Word" is about a value of this Sort.

words(sought(amount),
      [ many, much, long, old, far, often, number, amount, size, length, duration, age, temperature,
        percentage
      ]).
words(sought(money), [price, pricing, cost, fee]).
words(sought(time), [when, date, time, year, deadline]).
words(sought(name), [who, whom, name]).
words(sought(place), [where, location]).
words(sought(cause), [why, reason, cause]).

%!  warning_word(?Word) is nondet.
%
%   A command that Word, as it is written, is said of is not to be run.

words(warning_word,
      [ avoid, refrain, forbidden, prohibited, banned, deprecated, unsafe, dangerous, against ]).

%!  title_in_full(?Abbreviation, ?Title) is nondet.

words(title_in_full(representative), [rep]).
words(title_in_full(senator), [sen]).
words(title_in_full(governor), [gov]).
words(title_in_full(president), [pres]).
words(title_in_full(professor), [prof]).
words(title_in_full(doctor), [dr]).
words(title_in_full(reverend), [rev]).
words(title_in_full(general), [gen]).
words(title_in_full(colonel), [col]).
words(title_in_full(lieutenant), [lt]).
words(title_in_full(sergeant), [sgt]).
words(title_in_full(captain), [capt]).
words(title_in_full(detective), [det]).
words(title_in_full(superintendent), [supt]).
words(title_in_full(mount), [mt]).
words(title_in_full(saint), [st]).
words(title_in_full(senior), [sr]).
words(title_in_full(junior), [jr]).
words(title_in_full(department), [dept]).
