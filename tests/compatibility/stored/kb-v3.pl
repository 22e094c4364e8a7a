% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).

:- encoding(utf8).
:- multifile
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2.
:- dynamic
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2.
:- discontiguous
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2.

kb_export(t,3).

sentence(t1,"The council lifted the fee.").
lft(t1,basic,[n(council,x1),ne(organization,x1),v(lift,x2),n(fee,x3)]).
lft(t1,semrels,[n(council,x1),ne(organization,x1),v(lift,x2),sr(agent,x2,x1),n(fee,x3),sr(theme,x2,x3)]).
lft(t1,full,[n(council,x1),ne(organization,x1),v(lift,x2),sr(agent,x2,x1),n(fee,x3),sr(theme,x2,x3)]).
words(t1,[w('The',the,'-'),w(council,council,x1),w(lifted,lift,x2),w(the,the,'-'),w(fee,fee,x3),w('.','.','-')]).
frame(t1,1,lift,[arg0([the,council]),arg1([the,fee])]).
qualifiers(t1,[structure([group([x1,x2,x3])]),skeleton(1902904867),predicate(x2,past,cue(lifted,12,18)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),definite(x3,[]),the_one(x3),weight(x1,0.89),weight(x2,0.97),weight(x3,0.97)]).
spans(t1,[at(x1,4,11),at(x2,12,18),at(x3,23,26)]).
vocabulary(t1,[n(council),v(lift),n(fee)]).

sentence(t2,"The council raised the fee.").
lft(t2,basic,[n(council,x1),ne(organization,x1),v(raise,x2),n(fee,x3)]).
lft(t2,semrels,[n(council,x1),ne(organization,x1),v(raise,x2),sr(agent,x2,x1),n(fee,x3),sr(theme,x2,x3)]).
lft(t2,full,[n(council,x1),ne(organization,x1),v(raise,x2),sr(agent,x2,x1),n(fee,x3),sr(theme,x2,x3)]).
words(t2,[w('The',the,'-'),w(council,council,x1),w(raised,raise,x2),w(the,the,'-'),w(fee,fee,x3),w('.','.','-')]).
frame(t2,1,raise,[arg0([the,council]),arg1([the,fee])]).
qualifiers(t2,[structure([group([x1,x2,x3])]),skeleton(1902904867),predicate(x2,past,cue(raised,12,18)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),definite(x3,[]),the_one(x3),weight(x1,0.89),weight(x2,0.95),weight(x3,0.97)]).
spans(t2,[at(x1,4,11),at(x2,12,18),at(x3,23,26)]).
vocabulary(t2,[n(council),v(raise),n(fee)]).

sentence(t3,"The firm bought a van.").
lft(t3,basic,[n(firm,x1),ne(company,x1),v(buy,x2),n(van,x3)]).
lft(t3,semrels,[n(firm,x1),ne(company,x1),v(buy,x2),sr(agent,x2,x1),n(van,x3),sr(theme,x2,x3)]).
lft(t3,full,[n(firm,x1),ne(company,x1),v(buy,x2),sr(agent,x2,x1),n(van,x3),sr(theme,x2,x3)]).
words(t3,[w('The',the,'-'),w(firm,firm,x1),w(bought,buy,x2),w(a,a,'-'),w(van,van,x3),w('.','.','-')]).
frame(t3,1,buy,[arg0([the,firm]),arg1([a,van])]).
qualifiers(t3,[structure([group([x1,x2,x3])]),skeleton(2563583154),predicate(x2,past,cue(bought,9,15)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),animate(x3),indefinite(x3,marked),weight(x1,0.94),weight(x2,0.83),weight(x3,0.94)]).
spans(t3,[at(x1,4,8),at(x2,9,15),at(x3,18,21)]).
vocabulary(t3,[n(firm),v(buy),n(van)]).

sentence(t4,"The firm purchased a van.").
lft(t4,basic,[n(firm,x1),ne(company,x1),v(purchase,x2),n(van,x3)]).
lft(t4,semrels,[n(firm,x1),ne(company,x1),v(purchase,x2),sr(agent,x2,x1),n(van,x3),sr(theme,x2,x3)]).
lft(t4,full,[n(firm,x1),ne(company,x1),v(purchase,x2),sr(agent,x2,x1),n(van,x3),sr(theme,x2,x3)]).
words(t4,[w('The',the,'-'),w(firm,firm,x1),w(purchased,purchase,x2),w(a,a,'-'),w(van,van,x3),w('.','.','-')]).
frame(t4,1,purchase,[arg0([the,firm]),arg1([a,van])]).
qualifiers(t4,[structure([group([x1,x2,x3])]),skeleton(2563583154),predicate(x2,past,cue(purchased,9,18)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),animate(x3),indefinite(x3,marked),weight(x1,0.94),weight(x2,0.95),weight(x3,0.94)]).
spans(t4,[at(x1,4,8),at(x2,9,18),at(x3,21,24)]).
vocabulary(t4,[n(firm),v(purchase),n(van)]).

sentence(t5,"Ann played a sitar.").
lft(t5,basic,[n(ann,x1),ne(person,x1),v(play,x2),n(sitar,x3),ne(instrument,x3)]).
lft(t5,semrels,[n(ann,x1),ne(person,x1),v(play,x2),sr(agent,x2,x1),n(sitar,x3),ne(instrument,x3),sr(theme,x2,x3)]).
lft(t5,full,[n(ann,x1),ne(person,x1),v(play,x2),sr(agent,x2,x1),n(sitar,x3),ne(instrument,x3),sr(theme,x2,x3)]).
words(t5,[w('Ann',ann,x1),w(played,play,x2),w(a,a,'-'),w(sitar,sitar,x3),w('.','.','-')]).
frame(t5,1,play,[arg0([ann]),arg1([a,sitar])]).
qualifiers(t5,[structure([group([x1,x2,x3])]),skeleton(2234152058),name(x1,cue("Ann",0,3)),predicate(x2,past,cue(played,4,10)),animate(x1),definite(x1,[]),subject(x1),indefinite(x3,marked),weight(x2,0.71),weight(x3,1.0)]).
spans(t5,[at(x1,0,3),at(x2,4,10),at(x3,13,18)]).
vocabulary(t5,[n(ann),v(play),n(sitar)]).

sentence(t6,"Ann played an instrument.").
lft(t6,basic,[n(ann,x1),ne(person,x1),v(play,x2),n(instrument,x3)]).
lft(t6,semrels,[n(ann,x1),ne(person,x1),v(play,x2),sr(agent,x2,x1),n(instrument,x3),sr(theme,x2,x3)]).
lft(t6,full,[n(ann,x1),ne(person,x1),v(play,x2),sr(agent,x2,x1),n(instrument,x3),sr(theme,x2,x3)]).
words(t6,[w('Ann',ann,x1),w(played,play,x2),w(an,an,'-'),w(instrument,instrument,x3),w('.','.','-')]).
frame(t6,1,play,[arg0([ann]),arg1([an,instrument])]).
qualifiers(t6,[structure([group([x1,x2,x3])]),skeleton(2234152058),name(x1,cue("Ann",0,3)),predicate(x2,past,cue(played,4,10)),animate(x1),definite(x1,[]),subject(x1),indefinite(x3,marked),weight(x2,0.71),weight(x3,0.98)]).
spans(t6,[at(x1,0,3),at(x2,4,10),at(x3,14,24)]).
vocabulary(t6,[n(ann),v(play),n(instrument)]).

sentence(t7,"The man has suspected flu.").
lft(t7,basic,[n(man,x1),v(suspect,x2),n(flu,x3),ne(disease,x3)]).
lft(t7,semrels,[n(man,x1),v(suspect,x2),sr(experiencer,x2,x1)]).
lft(t7,full,[n(man,x1),v(suspect,x2),sr(experiencer,x2,x1),n(flu,x3),ne(disease,x3)]).
words(t7,[w('The',the,'-'),w(man,man,x1),w(has,have,'-'),w(suspected,suspect,x2),w(flu,flu,x3),w('.','.','-')]).
frame(t7,1,suspect,[arg0([the,man])]).
qualifiers(t7,[structure([group([x3,x1,x2])]),skeleton(3288587106),animate(x1),definite(x1,[]),subject(x1),the_one(x1),intransitive(x2),attributive(x2,x3),description(x3,[x2,x1]),weight(x1,0.6),weight(x2,0.97),weight(x3,0.99)]).
spans(t7,[at(x1,4,7),at(x2,12,21),at(x3,22,25)]).
vocabulary(t7,[n(man),v(suspect),n(flu)]).

sentence(t8,"The man has flu.").
lft(t8,basic,[n(man,x1),v(have,x2),n(flu,x3),ne(disease,x3)]).
lft(t8,semrels,[n(man,x1),v(have,x2),sr(agent,x2,x1),n(flu,x3),ne(disease,x3),sr(theme,x2,x3),sr(possession,x3,x1)]).
lft(t8,full,[n(man,x1),v(have,x2),sr(agent,x2,x1),n(flu,x3),ne(disease,x3),sr(theme,x2,x3),sr(possession,x3,x1)]).
words(t8,[w('The',the,'-'),w(man,man,x1),w(has,have,x2),w(flu,flu,x3),w('.','.','-')]).
frame(t8,1,have,[arg0([the,man]),arg1([flu])]).
qualifiers(t8,[role(x3,possession,x1),structure([group([x1,x3])]),skeleton(2319681526),predicate(x3,present,cue(has,8,11)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),mass(x3),weight(x1,0.6),weight(x3,0.99),absorbed(x2,x3)]).
spans(t8,[at(x1,4,7),at(x2,8,11),at(x3,12,15)]).
vocabulary(t8,[n(man),n(flu)]).

sentence(t9,"The man has a sore arm.").
lft(t9,basic,[n(man,x1),v(have,x2),m(sore,x3),n(arm,x4)]).
lft(t9,semrels,[n(man,x1),v(have,x2),sr(agent,x2,x1),m(sore,x3),n(arm,x4),sr(value,x4,x3),sr(theme,x2,x4),sr(part,x4,x1)]).
lft(t9,full,[n(man,x1),v(have,x2),sr(agent,x2,x1),m(sore,x3),n(arm,x4),sr(value,x4,x3),sr(theme,x2,x4),sr(part,x4,x1)]).
words(t9,[w('The',the,'-'),w(man,man,x1),w(has,have,x2),w(a,a,'-'),w(sore,sore,x3),w(arm,arm,x4),w('.','.','-')]).
frame(t9,1,have,[arg0([the,man]),arg1([a,sore,arm])]).
qualifiers(t9,[role(x4,possession,x1),structure([group([x1,x4,x3])]),skeleton(558670107),predicate(x4,present,cue(has,8,11)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),description(x4,[x3]),indefinite(x4,marked),weight(x1,0.6),weight(x3,0.99),weight(x4,0.95),absorbed(x2,x4)]).
spans(t9,[at(x1,4,7),at(x2,8,11),at(x3,14,18),at(x4,19,22)]).
vocabulary(t9,[n(man),m(sore),n(arm)]).

sentence(t10,"The man has an arm.").
lft(t10,basic,[n(man,x1),v(have,x2),n(arm,x3)]).
lft(t10,semrels,[n(man,x1),v(have,x2),sr(agent,x2,x1),n(arm,x3),sr(theme,x2,x3),sr(part,x3,x1)]).
lft(t10,full,[n(man,x1),v(have,x2),sr(agent,x2,x1),n(arm,x3),sr(theme,x2,x3),sr(part,x3,x1)]).
words(t10,[w('The',the,'-'),w(man,man,x1),w(has,have,x2),w(an,an,'-'),w(arm,arm,x3),w('.','.','-')]).
frame(t10,1,have,[arg0([the,man]),arg1([an,arm])]).
qualifiers(t10,[role(x3,possession,x1),structure([group([x1,x3])]),skeleton(277345083),predicate(x3,present,cue(has,8,11)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),indefinite(x3,marked),weight(x1,0.6),weight(x3,0.95),absorbed(x2,x3)]).
spans(t10,[at(x1,4,7),at(x2,8,11),at(x3,15,18)]).
vocabulary(t10,[n(man),n(arm)]).

% Pairs, with their gold scores
pair(t1,t2,none).
pair(t3,t4,none).
pair(t5,t6,none).
pair(t7,t8,none).
pair(t9,t10,none).

% Lexical chains between the words above
chain(n,instrument,arm,[hyponym]).
chain(n,sitar,instrument,[hypernym,hypernym]).
chain(v,buy,purchase,[synonym]).
chain(v,lift,raise,[synonym]).
chain(v,play,raise,[hyponym,hyponym]).
chain(v,purchase,buy,[synonym]).

% What each word is a kind of, for proves/2
broader(m,sore,[sensitive,raw,tender]).
broader(n,ann,[]).
broader(n,arm,[limb,extremity,appendage,member,external_body_part,body_part,part,piece,thing,physical_entity,entity]).
broader(n,council,[administrative_unit,administrative_body,unit,social_unit,organization,organisation,social_group,group,grouping,abstraction,abstract_entity,entity]).
broader(n,fee,[fixed_charge,fixed_cost,fixed_costs,charge,cost,outgo,spending,expenditure,outlay,transferred_property,transferred_possession,possession,relation,abstraction,abstract_entity,entity]).
broader(n,firm,[house,business_firm,business,concern,business_concern,business_organization,business_organisation,enterprise,organization,organisation,social_group,group,grouping,abstraction,abstract_entity,entity]).
broader(n,flu,[influenza,grippe,contagious_disease,contagion,respiratory_disease,respiratory_illness,respiratory_disorder,communicable_disease,disease,illness,unwellness,malady,sickness,ill_health,unhealthiness,health_problem,pathological_state,physical_condition,physiological_state,physiological_condition,condition,status,state,attribute,abstraction,abstract_entity,entity]).
broader(n,instrument,[device,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,man,[adult_male,male,male_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,sitar,[stringed_instrument,musical_instrument,instrument,device,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,van,['avant-garde',vanguard,new_wave,artistic_movement,art_movement,movement,social_movement,front,social_group,group,grouping,abstraction,abstract_entity,entity]).
broader(v,buy,[purchase,get,acquire]).
broader(v,have,[have_got,hold]).
broader(v,lift,[raise,elevate,get_up,bring_up,move,displace]).
broader(v,play,[compete,vie,contend]).
broader(v,purchase,[buy,get,acquire]).
broader(v,raise,[increase,change,alter,modify]).
broader(v,suspect,[surmise,guess,venture,pretend,hazard,speculate,reason,think,cogitate,cerebrate]).

% Axioms for the graded proof
linked_export(t).
word_axiom(sore,flu,axiom(m(sore),n(flu),link(similar,vector,0.25))).
word_axiom(arm,instrument,axiom(n(arm),n(instrument),link(similar,further_sense,0.5))).
word_axiom(arm,man,axiom(n(arm),n(man),link(similar,vector,0.26))).
word_axiom(instrument,sitar,axiom(n(instrument),n(sitar),link(similar,further_sense,0.23))).
word_axiom(instrument,play,axiom(n(instrument),v(play),link(similar,vector,0.22))).
word_axiom(buy,play,axiom(v(buy),v(play),link(similar,vector,0.2))).
word_axiom(buy,purchase,axiom(v(buy),v(purchase),link(equivalent,synonym,0.92))).
word_axiom(lift,raise,axiom(v(lift),v(raise),link(equivalent,synonym,0.92))).

% The senses that those axioms are weighed by
word_senses(sore,m(sore),[sense(105272,77,8,all,[],[105262],[painful,raw,sensitive,tender],[]),sense(105788,14,1,all,[],[],[afflictive,painful,unpleasant],[]),sense(96488,10,1,all,[],[],[angry,huffy,mad],[])]).
word_senses(arm,n(arm),[sense(30605,93,104,body,[],[0,1,3,28854,28872,30589,30590,50401],[],[between,commonly,refer,shoulder,superior,technically,whole]),sense(14601,3,3,artifact,[],[0,1,4,5,27,22157,24162],[],[projection,resemble,thought]),sense(25493,1,1,artifact,[],[0,1,4,5,27,17286,19584,19585],[],[fighting,hunting,instrument,instrumentality,system,weapon]),sense(14600,2,1,artifact,[],[0,1,4,5,27,14620,17286,19585,22569,24271],[],[armchair,armrest,forearm,person,seat,sofa,support]),sense(45702,1,0,group,[],[0,2,44,43558,43838,44123,44643,44766],[],[complex,division,larger,organization,subdivision]),sense(23508,1,0,artifact,[],[0,1,4,5,27,16503,16905],[],[armhole,attach,cloth,covering,garment,provide,sleeve])]).
word_senses(company,n(company),[sense(44011,56,60,group,[],[0,2,44,43558,43838,43987],[],[conduct,create,establishment,institution]),sense(44721,26,28,group,[],[0,2,44,43558,43838,44643,44647,44679],[],[army,military,platoon,small,three,usually]),sense(74599,6,6,state,[],[0,2,32,33,74594,74606],[],[fellowship,friendly,friendship,relationship,society,someone,state]),sense(44627,5,5,group,[],[0,2,44,43558,43838],[],[especially,organisation,organization,performer,theatrical,troupe]),sense(53235,3,3,person,[],[0,1,4,5,7,8,16,17,51704,58416],[],[caller,visitant,visitor]),sense(44613,3,3,group,[],[0,2,44,43558,43675,44953],[],[affair,gathering,guest]),sense(45020,1,0,group,[],[0,2,44,43558,44879],[],[activity,band,circle,party,set,temporarily]),sense(44753,1,0,group,[],[0,2,44,43558,43838,44689,44710,44747],[],[crew,force,full,officer,ship,whole]),sense(44124,1,0,group,[],[0,2,44,43558,43838,44643],[],[equipment,firefighter])]).
word_senses(council,n(council),[sense(45265,76,8,group,[],[0,2,44,43558,43838,44123,44643],[],[administrative,body,capacity,serving,unit]),sense(45275,7,0,group,[],[0,2,44,43558,43675,44507],[],[assembly,bishop,christianity,church,convene,different,diocese,discipline,doctrine,matter,regulate,representative,theologian]),sense(45256,17,0,group,[],[0,2,44,43558,43675,45246],[],[consultation,group,meeting])]).
word_senses(fee,n(fee),[sense(71151,98,11,possession,[],[0,2,45,46,70751,70880,70882,71067,71139],[],[charge,cost,fix,privilege,professional,services]),sense(70956,2,0,possession,[],[0,2,45,46,70939,70948,71209],[],[capable,inherit,interest,land,stake])]).
word_senses(firm,n(firm),[sense(44016,100,26,group,[],[0,2,44,43558,43838,44001,44021],[],[])]).
word_senses(flu,n(flu),[sense(75600,100,2,state,[],[0,2,32,33,74564,75139,75230,75231,75281,75329,75598,75599,75705],[],[])]).
word_senses(guy,n(guy),[sense(54822,95,33,person,[],[0,1,4,5,7,8,16,17,51607,51681,55637],[],[adult,bozo,cat,hombre,informal,male,man,term,youth]),sense(18978,3,1,artifact,[],[0,1,4,5,27,16941,17762,22548],[],[bonfire,burn,effigy,fawkes,image]),sense(18977,1,0,artifact,[],[0,1,4,5,27,15509,17286,19585,24131,24161,24271],[],[brace,bracing,cable,especially,rope,something,tent,use,wire])]).
word_senses(instrument,n(instrument),[sense(19584,76,23,artifact,[],[0,1,4,5,27,17286,19585],[],[proper,require,skill]),sense(780,16,4,act,[],[0,2,29,41,43,94,776],[],[accomplish,act,agency,means,tool,whereby]),sense(55172,4,1,person,[],[0,1,4,5,7,8,16,17,51709,52788],[],[another,assistant,cat,end,gain,helper,paw,pawn,person]),sense(34963,1,0,communication,[],[0,2,48,34303,34374,34915],[],[contractual,document,grant,law,legal,official,relationship,state,write]),sense(34211,1,0,communication,[],[0,2,44,34092,34207,43559,43774],[],[action,agent,entity,inanimate,participant,perform,process,role,semantic,start,usually]),sense(20913,2,0,artifact,[],[0,1,4,5,27,17286,19585],[],[contrivance,devices,musical,produce,sound,tone,various])]).
word_senses(man,n(man),[sense(55637,61,749,person,[],[0,1,4,5,7,8,16,17,51607,51681],[],[grownup,oppose]),sense(57348,28,346,person,[],[0,1,4,5,7,8,16,17,51709,55637,57495],[],[arm,force,military,personnel,serve,serviceman,skilled,someone,train,worker]),sense(55641,7,87,person,[],[0,1,4,5,7,8,16,17],[],[generic,individual,refer,word]),sense(13112,2,29,animal,[],[0,1,4,5,7,8,18,7466,7495,9594,9685,13101,13110],[],[articulate,carriage,characterize,erect,extinct,family,hominid,hominidae,intelligence,speech,superior]),sense(55642,1,4,person,[],[0,1,4,5,7,8,16,17,51709,52788,57861],[],[subordinate,subsidiary]),sense(55639,1,3,person,[],[0,1,4,5,7,8,16,17,51681],[],[character,competent,courageous,manly,virile]),sense(58338,1,0,person,[],[0,1,4,5,7,8,16,17,51709,53072,54644,55665,57345],[],[acts,attendant,body,chambre,de,employer,gentleman,manservant,personal,servant,valet]),sense(55638,1,0,person,[],[0,1,4,5,7,8,16,17,51678,51681,54030],[],[boyfriend,husband,lover,particular,play,role,significant]),sense(47914,1,0,name,[],[0,1,4,50052,50129],[],[british,irish,isle,sea]),sense(20436,1,0,artifact,[],[0,1,4,5,27,17912,18614,19585],[],[board,certain,consist,equipment,game,object,piece,playing]),sense(13113,1,0,animal,[],[0,1,2,4,5,7,8,18,44,7466,7495,9594,9685,13101,13110,13112],[],[being,earth,group,grouping,humanity,humankind,humans,inhabitant,mankind,race])]).
word_senses(sitar,n(sitar),[sense(23430,100,0,artifact,[],[0,1,4,5,27,17286,19585,20913,24146],[],[])]).
word_senses(van,n(van),[sense(45997,7,0,group,[],[0,2,44,43558,45994,46002],[],[active,application,art,artistic,arts,avant,concept,creative,especially,field,garde,given,group,innovation,movement,technique,wave]),sense(44728,16,0,group,[],[0,2,44,43558,43838,44643,44647,44679],[],[army,head,leading,move,unit]),sense(25229,20,0,artifact,[],[0,1,4,5,27,15952,16749,16774,19585,25250,25555],[],[baggage,britain,car,carry,close,freight,railcar,railroad]),sense(25228,31,0,artifact,[],[0,1,4,5,27,15876,16749,16774,19585,22481,23108,25250,25555],[],[bus,camper,camping,caravan,equip,living,quarters]),sense(25227,26,0,artifact,[],[0,1,4,5,27,16749,16774,19585,20856,23108,25047,25250,25555],[],[cargo,enclose,motortruck,space,truck])]).
word_senses(buy,v(buy),[sense(93125,97,102,possession,[nothing,something],[93140],[get,purchase],[financial,means,obtain,purchase,transaction]),sense(93491,2,2,possession,[somebody],[],[bribe,corrupt,give,'grease_one\'s_palms',pay],[bribe,corrupt,favor,grease,illegal,influence,palm,pay,payment]),sense(95238,1,0,stative,[something],[],[be],[buying,capable,worth]),sense(93142,1,0,possession,[something],[93140],[get],[sacrifice,trade]),sense(85470,1,0,cognition,[something],[],[accept,believe],[accept,believe,true])]).
word_senses(lift,v(lift),[sense(91937,56,31,motion,[somebody,something],[91297],[bring_up,elevate,get_up,move,raise],[bring,higher,lower,position]),sense(89959,18,10,contact,[something],[91297],[move],[different,hold,location,something]),sense(91935,4,2,motion,[something],[91297],[move,raise],[upwards]),sense(91912,4,2,motion,[nothing],[91235],[arise,come_up,go_up,move_up,rise,travel,uprise],[arise,come,travel,uprise]),sense(86850,4,2,communication,[something],[],[utter],[audible,emit,utter]),sense(86011,4,2,communication,[something],[],[annul,cancel,countermand,declare,overturn,repeal,rescind,reverse,revoke,vacate],[annul,cancel,countermand,officially,overturn,repeal,rescind,reverse,revoke,strike,vacate]),sense(93455,2,1,possession,[something],[],[abstract,cabbage,filch,hook,nobble,pilfer,pinch,purloin,snarf,sneak,steal,swipe,take],[abstract,belongings,cabbage,filch,hook,nobble,others,pilfer,pinch,purloin,snarf,sneak,swipe]),sense(89335,2,1,contact,[nothing,somebody,something],[91937,91297],[hoist,move,raise,wind],[haul,help,hoist,mechanical,wind]),sense(84829,2,1,change,[something],[],[better,change,raise],[better,heighten,improve,invigorate]),sense(84796,2,1,change,[somebody,something],[],[change,elevate,raise],[alter,change,condition,rank]),sense(82934,2,1,change,[something],[],[remove],[away,decrease]),sense(95476,1,0,stative,[nothing],[],[be,look,rear,rise],[appear,look,rear]),sense(93840,1,0,possession,[something],[],[liquidate,pay_up],[liquidate,mortgage,pay]),sense(93461,1,0,possession,[nothing,something],[],[plagiarise,plagiarize,steal,take],[else,intellectual,plagiarise,plagiarize,property,reference,speech,without,writing]),sense(93456,1,0,possession,[something],[],[rustle,steal,take],[illegally,rustle]),sense(89320,1,0,contact,[somebody,something],[89319,89312],[airlift,fly,transport],[accessible,airlift,fly,good,means,place]),sense(88578,1,0,contact,[something],[88576,88417],[dig,hollow],[crop,dig,ground,root]),sense(85980,1,0,communication,[something],[],[call,order],[call,dog,hunt,hunting,retire,send,stop]),sense(83859,1,0,change,[something],[],[change_surface,heave],[buckle,heave,moisture,pressure]),sense(83843,1,0,change,[something],[],[change,end,raise],[end,put,terminate]),sense(83054,1,0,change,[something],[],[remove,scalp],[hair,scalp]),sense(82935,1,0,change,[something],[],[remove],[nursery,seedbed]),sense(82933,1,0,change,[something],[],[remove],[surface]),sense(82423,1,0,body,[something],[82527,82503],['face-lift',operate_on,treat],[cosmetic,face,operate,perform,surgery])]).
word_senses(play,v(play),[sense(87291,28,70,competition,[nothing,something],[],[compete],[compete,participate,vie]),sense(93948,15,37,social,[something],[],[act],[effect,specify]),sense(90701,12,29,creation,[nothing],[],[perform,'re-create'],[]),sense(90676,11,27,creation,[nothing,somebody,something],[],[act,make,'re-create',represent],[part,represent,role]),sense(94166,9,23,social,[nothing],[],[act],[amuse,characteristic,child]),sense(90699,6,14,creation,[something],[],[make,'re-create',spiel],[melody,replay,spiel]),sense(90708,3,8,creation,[something],[],[sound],[music,musical]),sense(82171,2,6,body,[somebody],[82156],[act,act_as],[quality,state]),sense(91573,2,5,motion,[nothing],[91235],[travel],[irregularly,lightly,quickly,seem,travel]),sense(87642,2,5,competition,[something],[87291],[gamble],[money]),sense(94165,2,4,social,[nothing],[],[recreate],[diversion,occupy,recreate,recreational]),sense(90686,2,4,creation,[somebody,something,clause],[],[dissemble,simulate],[assume,framework,simulate,somebody]),sense(90667,1,3,creation,[nothing,something],[],[sound],[]),sense(90664,1,2,creation,[something],[],[perform,'re-create'],[location]),sense(87709,1,2,competition,[something],[],[deploy,position],[card,deploy,during,piece,put,strategically]),sense(82170,1,2,body,[something],[82156],[act,toy],[]),sense(95013,1,1,social,[nothing,something],[],[act],[]),sense(90666,1,1,creation,[something],[],[run],[audio,run,video]),sense(89998,1,1,contact,[nothing],[88018,88012],[diddle,fiddle,handle,manipulate,toy],[diddle,fiddle,imagination,manipulate,manually]),sense(87772,1,1,consumption,[nothing],[87770,87754],[exploit,use],[advantage,exploit]),sense(85602,1,1,cognition,[nothing],[],[consider,dally,think_about,trifle],[consider,trifle]),sense(95613,1,0,stative,[nothing],[],[],[accept,interpret,receive]),sense(94249,1,0,social,[nothing],[],[act,dally,flirt,toy],[carelessly,flirt,indifferently]),sense(91574,1,0,motion,[something],[91297],[move],[bound,displace,freely,operate,space,within]),sense(90677,1,0,creation,[nothing],[],[act,perform,playact,'re-create',roleplay],[roleplay,stage,theater]),sense(90665,1,0,creation,[nothing],[],[],[present,public,viewing]),sense(90239,1,0,creation,[something],[],[bring,make,make_for,work,wreak],[bring,consequence,happen,occur,wreak]),sense(88931,1,0,contact,[nothing,something],[88930,88939],[discharge,spread],[continuous,direct,discharge,stream]),sense(87742,1,0,competition,[something],[87741],[bet,gamble],[]),sense(87741,1,0,competition,[nothing,something],[87291],[bet,gamble,wager],[issue,stake]),sense(87330,1,0,competition,[something],[],[hit,propel],[hit,manner,particular,shoot]),sense(87327,1,0,competition,[something],[],[use],[]),sense(87326,1,0,competition,[somebody],[],[use],[employ,position]),sense(87325,1,0,competition,[somebody],[],[encounter,meet,take_on],[against,battle,contend,encounter,meet,opponent]),sense(82488,1,0,body,[something],[82486,82485],[exhaust,tire],[allow,exhaust,line,pull,wash])]).
word_senses(purchase,v(purchase),[sense(93125,100,34,possession,[nothing,something],[93140],[buy,get],[])]).
word_senses(raise,v(raise),[sense(82838,26,33,change,[something],[82811],[change,increase],[amount,something]),sense(91937,21,26,motion,[somebody,something],[91297],[bring_up,elevate,get_up,lift,move],[lower]),sense(86647,16,21,communication,[something],[],[express],[express,hear,know,utter,verbalize]),sense(93597,11,14,possession,[something],[],[collect,take],[collect,funds,purpose,specific]),sense(90773,8,10,creation,[something],[],[cultivate,farm,grow,produce],[agricultural,cultivate,farm,grow,growing,improvement,involve,means,produce,technique]),sense(94736,5,7,social,[somebody],[],[bring_up,nurture,parent,rear],[nurture,parent]),sense(90240,5,7,creation,[something],[],[arouse,bring_up,call_down,call_forth,conjure,conjure_up,evoke,invoke,make,put_forward,stir],[action,conjure,existence,invoke,magic,summon]),sense(91935,3,4,motion,[something],[91297],[lift,move],[upwards]),sense(90377,2,2,creation,[something],[],[construct,erect,make,put_up,rear,set_up],[build,construct,erect]),sense(90880,1,1,emotion,[something],[],[arouse,elicit,enkindle,evoke,fire,kindle,make,provoke],[elicit,emotion,enkindle,feelings,fire,kindle,provoke,response]),sense(90856,1,1,creation,[something],[],[make],[disturbance,especially,making,noise]),sense(84796,1,1,change,[somebody,something],[],[change,elevate,lift],[alter,change,condition,rank]),sense(83206,1,1,change,[something],[83194,82828],[enhance,heighten,increase,intensify],[compound,enhance,intensify]),sense(94072,1,0,social,[somebody],[],[advance,appoint,delegate,elevate,kick_upstairs,promote,upgrade],[advance,assign,delegate,designate,give,kick,promote,promotion,upgrade,upstairs]),sense(91942,1,0,motion,[something],[91937,91297],[leaven,move,prove],[leaven,prove,puff]),sense(87744,1,0,competition,[something],[],[bid,play],[bid,partner,suit]),sense(87743,1,0,competition,[somebody],[],[bet,gamble],[bet,player,previous,wager]),sense(87421,1,0,competition,[somebody],[],[enlist,enroll,levy,recruit],[assemble,draft,enlist,levy,military,recruit]),sense(87038,1,0,communication,[somebody,something],[],[bring_up,mention,think_of],[advert,consideration,discussion,mention]),sense(86689,1,0,communication,[something],[],[pronounce],[articulate,bringing,closer,mouth,pronounce,roof,tongue,vowel]),sense(86229,1,0,communication,[something],[],[incite,provoke],[activate,incite,instigate]),sense(85753,1,0,communication,[somebody,something],[],[communicate,reach],[communications,establish,radio,reach]),sense(85282,1,0,cognition,[something],[],[calculate,multiply],[itself,multiply,number,power,specify,times]),sense(84869,1,0,change,[something],[],[bring_out,stress],[design,project,relief,surface]),sense(84829,1,0,change,[something],[],[better,change,lift],[better,improve,invigorate]),sense(83843,1,0,change,[something],[],[change,end,lift],[end,terminate]),sense(82602,1,0,body,[somebody],[82600,82213],[bring_to,resurrect,resuscitate,upraise],[again,alive,become,resurrect,resuscitate,revive,upraise])]).
word_senses(suspect,v(suspect),[sense(86553,66,6,communication,[something,clause],[86535],[guess,speculate,surmise],[case,guess,imagine,probable,surmise,true,venture]),sense(85491,21,2,cognition,[somebody,something],[],[disbelieve,distrust,mistrust,reject],[confidence,disbelieve,discredit,distrust,faith,mistrust,regard,untrustworthy]),sense(86572,13,1,communication,[somebody],[85241],[expect,think],[believe,guilty,hold,opine])]).
