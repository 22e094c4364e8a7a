:- module(semsim_synonyms,
          [ listed_synonyms/2,          % +Concept, ?Other
            listed_synonyms/3,          % +Concept, ?Other, +Setting
            needs_its_setting/2,        % +Concept, +Other
            listed_wider/2              % +Concept, ?Wider
          ]).
:- use_module(library(lists), [member/2, select/3]).

/** <module> Everyday words that stand for one another wherever both are idiomatic

WordNet splits a common word into so many senses that none carries most of its uses, and
its counts then cannot show that "stay" is "remain". A pair belongs here only if no ordinary
sentence changes its meaning by the exchange: not lift and raise, nor need and want.
*/

% Each line becomes a fact for each two of its words, filed under the first.
term_expansion(same(Class, Words), Facts) :-
    ( Class = v(Frames) -> Kind = v ; Kind-Frames = Class-any ),
    findall(synonym(Word, Kind, Other, Frames),
            ( select(Word, Words, Rest), member(Other, Rest) ),
            Facts).
term_expansion(ways(Kind, Wider, Words), Facts) :-
    findall(wider(Word, Kind, Each), ( member(Word, Words), member(Each, Wider) ), Facts).

%!  listed_synonyms(+Concept, ?Other) is nondet.
%!  listed_synonyms(+Concept, ?Other, +Setting) is nondet.
%!  listed_wider(+Concept, ?Wider) is nondet.
%
%   Some verbs agree only in a frame, or with a kind of object: a fixed price is not a repaired
%   one, nor a lowered load a reduced one. Setting is as in axioms/senses.pl.

listed_synonyms(Concept, Other) :-
    synonyms(Concept, Other, _).

listed_synonyms(Concept, Other, setting(Frame, Neighbours)) :-
    synonyms(Concept, Other, Frames),
    (   ( Frames == any ; memberchk(Frame, Frames) )
    ->  true
    ;   memberchk(impersonal, Frames)   % a person who requires a thing demands it
    ->  memberchk(impersonal, Neighbours)
    ;   memberchk(object(Noun), Neighbours),
        objects(Kind, Nouns),
        memberchk(Kind, Frames),
        memberchk(Noun, Nouns)
    ->  true
    ).

synonyms(Concept, Other, Frames) :-
    Concept =.. [Kind, Word],
    synonym(Word, Kind, Synonym, Frames),
    Other =.. [Kind, Synonym].

listed_wider(Concept, Wider) :-
    Concept =.. [Kind, Word],
    wider(Word, Kind, Above),
    Wider =.. [Kind, Above].

%!  needs_its_setting(+Concept, +Other) is semidet.
%
%   The two are listed for one kind of subject or object, so WordNet cannot vouch for others.

needs_its_setting(Concept, Other) :-
    synonyms(Concept, Other, [Kind]),
    ( Kind == impersonal -> true ; objects(Kind, _) ),
    !.

objects(agreement,
        [ agreement, contract, lease, licence, license, tenancy, subscription, membership, term,
          employment, engagement, relationship, service
        ]).
objects(document,
        [agreement, lease, deed, amendment, counterpart, document, instrument, policy, term]).
objects(information,
        [ information, notice, copy, access, assistance, support, detail, datum, data, evidence,
          proof, report, instruction, reason, consent, warning, feedback, certificate
        ]).
objects(amount,
        [ price, fee, rate, rent, cost, charge, salary, wage, pay, tax, limit, amount, number, dose,
          risk, speed, temperature, pressure, premium, deposit, interest, payment, level
        ]).
objects(fault,
        [defect, breach, error, fault, default, failure, bug, mistake, problem, violation, flaw]).
objects(rule, [law, term, policy, rule, regulation, obligation, agreement, contract, condition]).
objects(demand, [requirement, condition, criterion, standard, obligation, need, demand]).
objects(expense, [cost, expense, fee, charge, tax]).
objects(dispute, [dispute, claim, disagreement, conflict]).
objects(premises, [premise, premises, property, flat, apartment, room, building, house, office]).

same(v, [begin, start, commence]).
same(v([nothing]), [end, finish]).
same(v([nothing, agreement]), [end, terminate]).
same(v, [finish, complete]).
same(v, [stop, halt]).
same(v([nothing, clause]), [stop, cease, halt]).
same(v, [stay, remain]).
same(v, [live, reside, dwell]).
same(v, [happen, occur, take_place]).
same(v, [get, obtain]).
same(v, [get, receive]).
same(v, [obtain, acquire]).
same(v([thing, abstraction]), [keep, retain]).
same(v, [own, possess]).
same(v, [use, utilize, utilise]).
same(v, [help, assist, aid]).
same(v, [repair, mend]).
same(v([thing]), [fix, repair, mend]).
same(v, [change, alter, modify]).
same(v, [close, shut]).
same(v, [choose, select]).
same(v, [answer, reply, respond]).
same(v, [inform, notify]).
same(v, [phone, telephone]).
same(v([clause]), [say, state]).
same(v, [show, display]).
same(v([clause]), [show, demonstrate]).
same(v, [find, discover]).
same(v, [shout, yell]).
same(v, [cry, weep]).
same(v, [jump, leap]).
same(v, [throw, toss]).
same(v([thing, somebody]), [hit, strike]).
same(v, [put, place]).
same(v, [hide, conceal]).
same(v([abstraction]), [gather, collect]).
same(v, [build, construct]).
same(v([thing]), [manufacture, produce]).
same(v([thing]), [manufacture, make]).
same(v, [perform, carry_out, conduct]).
same(v, [achieve, accomplish, attain]).
same(v, [rise, increase, go_up]).
same(v, [fall, drop, go_down]).
same(v, [fall, decrease]).
same(v, [reduce, decrease]).
same(v([amount]), [reduce, lower, decrease]).
same(v([amount]), [raise, increase]).
same(v, [refuse, reject, turn_down]).
same(v([clause, abstraction]), [refuse, decline]).
same(v, [forbid, prohibit, ban]).
same(v, [cancel, call_off]).
same(v, [postpone, put_off, defer]).
same(v, [delete, erase]).
same(v([nothing]), [leave, depart]).
same(v([nothing]), [return, come_back]).
same(v, [die, pass_away]).
same(v, [marry, wed]).
same(v, [refund, reimburse]).
same(v, [repay, pay_back]).
same(v, [lend, loan]).
same(v([thing]), [book, reserve]).
same(v, [wake, wake_up, awake, awaken]).
same(v, [scare, frighten]).
same(v, [understand, comprehend]).
same(v([clause]), [think, believe]).
same(v([impersonal]), [need, require]).
same(v, [depend, rely]).
same(v([somebody, thing]), [found, establish, set_up]).
same(v, [investigate, look_into]).
same(v, [participate, take_part]).
same(v, [buy, purchase]).
same(v([clause]), [try, attempt, endeavor, endeavour]).
same(v, [provide, supply]).
same(v([information]), [give, provide, supply, furnish]).
same(v([information]), [send, transmit]).
same(v, [disclose, reveal, divulge]).
same(v, [inspect, examine]).
same(v, [limit, restrict]).
same(v, [cease, discontinue]).
same(v([clause]), [stop, discontinue]).
same(v([document]), [amend, change, alter, modify]).
same(v([document]), [sign, execute]).
same(v([fault]), [fix, correct, rectify, remedy, cure]).
same(v([rule]), [breach, violate]).
same(v([demand]), [meet, satisfy, fulfil, fulfill]).
same(v([expense]), [pay, bear]).
same(v([dispute]), [resolve, settle]).
same(v([premises]), [leave, vacate]).
same(n, [clothes, clothing, apparel]).
same(n, [photo, photograph]).
same(n, [film, movie]).
same(n, [shop, store]).
same(n, [company, firm]).
same(n, [flat, apartment]).
same(n, [lift, elevator]).
same(n, [truck, lorry]).
same(n, [bike, bicycle]).
same(n, [motorbike, motorcycle]).
same(n, [plane, airplane, aeroplane]).
same(n, [phone, telephone]).
same(n, [lawyer, attorney]).
same(n, [customer, client]).
same(n, [pupil, student]).
same(n, [woman, lady]).
same(n, [man, guy]).
same(n, [baby, infant]).
same(n, [cop, policeman, police_officer]).
same(n, [illness, sickness]).
same(n, [taxi, cab]).
same(n, [mistake, error]).
same(n, [answer, reply, response]).
same(n, [exam, examination]).
same(n, [holiday, vacation]).
same(n, [parcel, package]).
same(n, [rubbish, garbage, trash]).
same(n, [road, street]).
same(n, [sea, ocean]).
same(n, [start, beginning]).
same(n, [rabbit, bunny]).
same(n, [notice, notification]).
same(n, [help, assistance]).
same(n, [modification, alteration]).
same(n, [breach, violation]).
same(n, [limitation, restriction]).
same(n, [part, portion]).
same(n, [buyer, purchaser]).
same(m, [big, large]).
same(m, [small, little]).
same(m, [quick, fast, rapid]).
same(m, [quickly, fast, rapidly]).
same(m, [huge, enormous, gigantic, immense, massive]).
same(m, [ill, sick, unwell]).
same(m, [cheap, inexpensive]).
same(m, [expensive, costly]).
same(m, [happy, glad]).
same(m, [smart, clever, intelligent]).
same(m, [wrong, incorrect]).
same(m, [faulty, defective]).
same(m, [whole, entire]).
same(m, [closed, shut]).
same(m, [outside, outdoors]).
same(m, [inside, indoors]).
same(m, [also, too]).
same(m, [therefore, thus, hence, consequently, accordingly]).
same(m, [afterwards, afterward, subsequently, later]).

ways(v, [cut], [slice, chop, dice, mince, carve, saw, trim, chop_up, cut_up]).
ways(v, [call], [phone, telephone]).
ways(v, [pick], [choose, select]).
ways(v, [fix], [repair, mend]).
ways(v, [beat], [defeat]).
ways(v, [run], [sprint, jog]).
ways(v, [look], [stare, gaze, glance, peer]).
ways(v, [cook], [fry, boil, bake, roast, grill, steam]).
ways(v, [clean], [wash, scrub, wipe, mop]).
ways(v, [eat], [devour, munch, nibble]).
ways(v, [talk, speak], [chat, whisper, mutter, murmur, mumble]).
ways(v, [kill], [murder, assassinate]).
ways(v, [injure, hurt], [wound]).
ways(v, [damage], [destroy, wreck]).
ways(v, [send], [mail, email, ship, dispatch]).
ways(v, [tell], [inform, notify]).
ways(v, [acquire, get, obtain], [buy, purchase]).
ways(v, [create], [invent, compose, found]).
ways(v, [rise, increase], [soar, surge, double, triple]).
ways(v, [fall, drop, decrease], [plunge, plummet, slump]).
ways(v, [own, have], [possess]).
ways(n, [picture], [photo, photograph]).
ways(n, [writer], [author]).
ways(n, [drug, medicine], [medication]).
ways(n, [book], [novel]).
ways(m, [hard], [difficult]).
ways(m, [rich], [wealthy]).
ways(m, [right], [correct]).
ways(m, [red], [scarlet, crimson, ruby, vermilion]).
ways(m, [blue], [azure, cerulean]).
ways(m, [purple], [violet]).
