% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).

:- encoding(utf8).
:- multifile
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.
:- dynamic
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.
:- discontiguous
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.

kb_export(s,2).

sentence(s1,"A woman is dancing in the rain.").
lft(s1,basic,[n(woman,x1),v(dance,x2),n(rain,x3)]).
lft(s1,semrels,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
lft(s1,full,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
words(s1,[w('A',a,'-'),w(woman,woman,x1),w(is,be,'-'),w(dancing,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w('.','.','-')]).
frame(s1,1,dance,[arg0([a,woman]),argm([the,rain])]).
qualifiers(s1,[preposition(x3,cue(in,19,21)),attaches(x3,[x2],[]),structure([group([x1,x2,x3])]),predicate(x2,present,cue(is,8,10)),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),intransitive(x2),definite(x3,[]),scene(x3),weight(x1,0.82),weight(x2,0.92),weight(x3,0.95)]).
spans(s1,[at(x1,2,7),at(x2,11,18),at(x3,26,30)]).
vocabulary(s1,[n(woman),v(dance),n(rain)]).

sentence(s2,"A lady dances in the rain.").
lft(s2,basic,[n(lady,x1),v(dance,x2),n(rain,x3)]).
lft(s2,semrels,[n(lady,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
lft(s2,full,[n(lady,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
words(s2,[w('A',a,'-'),w(lady,lady,x1),w(dances,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w('.','.','-')]).
frame(s2,1,dance,[arg0([a,lady]),argm([the,rain])]).
qualifiers(s2,[preposition(x3,cue(in,14,16)),attaches(x3,[x2],[]),structure([group([x1,x2,x3])]),predicate(x2,present,cue(dances,7,13)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),weight(x1,0.92),weight(x2,0.92),weight(x3,0.95)]).
spans(s2,[at(x1,2,6),at(x2,7,13),at(x3,21,25)]).
vocabulary(s2,[n(lady),v(dance),n(rain)]).

sentence(s3,"A woman dances in the rain outside.").
lft(s3,basic,[n(woman,x1),v(dance,x2),n(rain,x3),m(outside,x4)]).
lft(s3,semrels,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3),m(outside,x4),sr(location,x2,x4)]).
lft(s3,full,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3),m(outside,x4),sr(location,x2,x4)]).
words(s3,[w('A',a,'-'),w(woman,woman,x1),w(dances,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w(outside,outside,x4),w('.','.','-')]).
frame(s3,1,dance,[arg0([a,woman]),argm([the,rain]),argm([outside])]).
qualifiers(s3,[preposition(x3,cue(in,15,17)),attaches(x3,[x2],[]),structure([group([x1,late(x4,cue(outside,27,34)),x2,x3])]),predicate(x2,present,cue(dances,8,14)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),weight(x1,0.82),weight(x2,0.92),weight(x3,0.95),weight(x4,0.85)]).
spans(s3,[at(x1,2,7),at(x2,8,14),at(x3,22,26),at(x4,27,34)]).
vocabulary(s3,[n(woman),v(dance),n(rain),m(outside)]).

sentence(s4,"A man is cutting a potato.").
lft(s4,basic,[n(man,x1),v(cut,x2),n(potato,x3)]).
lft(s4,semrels,[n(man,x1),v(cut,x2),sr(agent,x2,x1),n(potato,x3),sr(theme,x2,x3)]).
lft(s4,full,[n(man,x1),v(cut,x2),sr(agent,x2,x1),n(potato,x3),sr(theme,x2,x3)]).
words(s4,[w('A',a,'-'),w(man,man,x1),w(is,be,'-'),w(cutting,cut,x2),w(a,a,'-'),w(potato,potato,x3),w('.','.','-')]).
frame(s4,1,cut,[arg0([a,man]),arg1([a,potato])]).
qualifiers(s4,[structure([group([x1,x2,x3])]),predicate(x2,present,cue(is,6,8)),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),indefinite(x3,marked),scene(x3),weight(x1,0.6),weight(x2,0.85),weight(x3,0.99)]).
spans(s4,[at(x1,2,5),at(x2,9,16),at(x3,19,25)]).
vocabulary(s4,[n(man),v(cut),n(potato)]).

sentence(s5,"A woman plays an electric guitar.").
lft(s5,basic,[n(woman,x1),v(play,x2),m(electric,x3),n(guitar,x4),ne(instrument,x4)]).
lft(s5,semrels,[n(woman,x1),v(play,x2),sr(agent,x2,x1),m(electric,x3),n(guitar,x4),ne(instrument,x4),sr(value,x4,x3),sr(theme,x2,x4)]).
lft(s5,full,[n(woman,x1),v(play,x2),sr(agent,x2,x1),m(electric,x3),n(guitar,x4),ne(instrument,x4),sr(value,x4,x3),sr(theme,x2,x4)]).
words(s5,[w('A',a,'-'),w(woman,woman,x1),w(plays,play,x2),w(an,an,'-'),w(electric,electric,x3),w(guitar,guitar,x4),w('.','.','-')]).
frame(s5,1,play,[arg0([a,woman]),arg1([an,electric,guitar])]).
qualifiers(s5,[structure([group([x1,x2,x4,x3])]),phrase(x4,n(electric_guitar),[x3]),predicate(x2,present,cue(plays,8,13)),animate(x1),indefinite(x1,marked),subject(x1),description(x4,[x3]),indefinite(x4,marked),weight(x1,0.82),weight(x2,0.71),weight(x3,0.95),weight(x4,0.97)]).
spans(s5,[at(x1,2,7),at(x2,8,13),at(x3,17,25),at(x4,26,32)]).
vocabulary(s5,[n(woman),v(play),m(electric),n(guitar),n(electric_guitar)]).

sentence(s6,"The chef cuts a tomato with a knife.").
lft(s6,basic,[n(chef,x1),ne(profession,x1),v(cut,x2),n(tomato,x3),n(knife,x4)]).
lft(s6,semrels,[n(chef,x1),ne(profession,x1),v(cut,x2),sr(agent,x2,x1),n(tomato,x3),sr(theme,x2,x3),n(knife,x4),sr(instrument,x2,x4)]).
lft(s6,full,[n(chef,x1),ne(profession,x1),v(cut,x2),sr(agent,x2,x1),n(tomato,x3),sr(theme,x2,x3),n(knife,x4),sr(instrument,x2,x4)]).
words(s6,[w('The',the,'-'),w(chef,chef,x1),w(cuts,cut,x2),w(a,a,'-'),w(tomato,tomato,x3),w(with,with,'-'),w(a,a,'-'),w(knife,knife,x4),w('.','.','-')]).
frame(s6,1,cut,[arg0([the,chef]),arg1([a,tomato]),argm([a,knife])]).
qualifiers(s6,[preposition(x4,cue(with,23,27)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),predicate(x2,present,cue(cuts,9,13)),animate(x1),definite(x1,[]),subject(x1),indefinite(x3,marked),indefinite(x4,marked),weight(x1,0.98),weight(x2,0.85),weight(x3,0.99),weight(x4,0.97)]).
spans(s6,[at(x1,4,8),at(x2,9,13),at(x3,16,22),at(x4,30,35)]).
vocabulary(s6,[n(chef),v(cut),n(tomato),n(knife)]).

sentence(s7,"A girl is cutting paper.").
lft(s7,basic,[n(girl,x1),v(cut,x2),n(paper,x3)]).
lft(s7,semrels,[n(girl,x1),v(cut,x2),sr(agent,x2,x1),n(paper,x3),sr(theme,x2,x3)]).
lft(s7,full,[n(girl,x1),v(cut,x2),sr(agent,x2,x1),n(paper,x3),sr(theme,x2,x3)]).
words(s7,[w('A',a,'-'),w(girl,girl,x1),w(is,be,'-'),w(cutting,cut,x2),w(paper,paper,x3),w('.','.','-')]).
frame(s7,1,cut,[arg0([a,girl]),arg1([paper])]).
qualifiers(s7,[structure([group([x1,x2,x3])]),predicate(x2,present,cue(is,7,9)),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),scene(x3),weight(x1,0.81),weight(x2,0.85),weight(x3,0.9)]).
spans(s7,[at(x1,2,6),at(x2,10,17),at(x3,18,23)]).
vocabulary(s7,[n(girl),v(cut),n(paper)]).

sentence(s8,"The dog bit the man.").
lft(s8,basic,[n(dog,x1),ne(animal,x1),v(bite,x2),n(man,x3)]).
lft(s8,semrels,[n(dog,x1),ne(animal,x1),v(bite,x2),sr(agent,x2,x1),n(man,x3),sr(theme,x2,x3)]).
lft(s8,full,[n(dog,x1),ne(animal,x1),v(bite,x2),sr(agent,x2,x1),n(man,x3),sr(theme,x2,x3)]).
words(s8,[w('The',the,'-'),w(dog,dog,x1),w(bit,bite,x2),w(the,the,'-'),w(man,man,x3),w('.','.','-')]).
frame(s8,1,bite,[arg0([the,dog]),arg1([the,man])]).
qualifiers(s8,[structure([group([x1,x2,x3])]),predicate(x2,past,cue(bit,8,11)),animate(x1),definite(x1,[]),subject(x1),animate(x3),definite(x3,[]),weight(x1,0.89),weight(x2,0.98),weight(x3,0.6)]).
spans(s8,[at(x1,4,7),at(x2,8,11),at(x3,16,19)]).
vocabulary(s8,[n(dog),v(bite),n(man)]).

sentence(s9,"The man bit the dog.").
lft(s9,basic,[n(man,x1),v(bite,x2),n(dog,x3),ne(animal,x3)]).
lft(s9,semrels,[n(man,x1),v(bite,x2),sr(agent,x2,x1),n(dog,x3),ne(animal,x3),sr(theme,x2,x3)]).
lft(s9,full,[n(man,x1),v(bite,x2),sr(agent,x2,x1),n(dog,x3),ne(animal,x3),sr(theme,x2,x3)]).
words(s9,[w('The',the,'-'),w(man,man,x1),w(bit,bite,x2),w(the,the,'-'),w(dog,dog,x3),w('.','.','-')]).
frame(s9,1,bite,[arg0([the,man]),arg1([the,dog])]).
qualifiers(s9,[structure([group([x1,x2,x3])]),predicate(x2,past,cue(bit,8,11)),animate(x1),definite(x1,[]),subject(x1),animate(x3),definite(x3,[]),weight(x1,0.6),weight(x2,0.98),weight(x3,0.89)]).
spans(s9,[at(x1,4,7),at(x2,8,11),at(x3,16,19)]).
vocabulary(s9,[n(man),v(bite),n(dog)]).

sentence(s10,"A poodle is chasing a ball in the park.").
lft(s10,basic,[n(poodle,x1),ne(animal,x1),v(chase,x2),n(ball,x3),n(park,x4)]).
lft(s10,semrels,[n(poodle,x1),ne(animal,x1),v(chase,x2),sr(agent,x2,x1),n(ball,x3),sr(theme,x2,x3),n(park,x4),sr(location,x2,x4)]).
lft(s10,full,[n(poodle,x1),ne(animal,x1),v(chase,x2),sr(agent,x2,x1),n(ball,x3),sr(theme,x2,x3),n(park,x4),sr(location,x2,x4)]).
words(s10,[w('A',a,'-'),w(poodle,poodle,x1),w(is,be,'-'),w(chasing,chase,x2),w(a,a,'-'),w(ball,ball,x3),w(in,in,'-'),w(the,the,'-'),w(park,park,x4),w('.','.','-')]).
frame(s10,1,chase,[arg0([a,poodle]),arg1([a,ball]),argm([the,park])]).
qualifiers(s10,[preposition(x4,cue(in,27,29)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),predicate(x2,present,cue(is,9,11)),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),indefinite(x3,marked),scene(x3),definite(x4,[]),scene(x4),weight(x1,1.0),weight(x2,0.97),weight(x3,0.9),weight(x4,0.87)]).
spans(s10,[at(x1,2,8),at(x2,12,19),at(x3,22,26),at(x4,34,38)]).
vocabulary(s10,[n(poodle),v(chase),n(ball),n(park)]).

sentence(s11,"The PSU failed.").
lft(s11,basic,[n(psu,x1),ne(name,x1),v(fail,x2)]).
lft(s11,semrels,[n(psu,x1),ne(name,x1),v(fail,x2),sr(theme,x2,x1)]).
lft(s11,full,[n(psu,x1),ne(name,x1),v(fail,x2),sr(theme,x2,x1)]).
words(s11,[w('The',the,'-'),w('PSU',psu,x1),w(failed,fail,x2),w('.','.','-')]).
frame(s11,1,fail,[arg1([the,psu])]).
qualifiers(s11,[structure([group([x1,x2])]),name(x1,cue("PSU",4,7)),predicate(x2,past,cue(failed,8,14)),definite(x1,[]),subject(x1),intransitive(x2),weight(x2,0.96)]).
spans(s11,[at(x1,4,7),at(x2,8,14)]).
vocabulary(s11,[n(psu),v(fail)]).

sentence(s12,"The power supply failed.").
lft(s12,basic,[n(power,x1),n(supply,x2),v(fail,x3)]).
lft(s12,semrels,[n(power,x1),n(supply,x2),sr(association,x2,x1),v(fail,x3),sr(theme,x3,x2)]).
lft(s12,full,[n(power,x1),n(supply,x2),sr(association,x2,x1),v(fail,x3),sr(theme,x3,x2)]).
words(s12,[w('The',the,'-'),w(power,power,x1),w(supply,supply,x2),w(failed,fail,x3),w('.','.','-')]).
frame(s12,1,fail,[arg1([the,power,supply])]).
qualifiers(s12,[structure([group([x2,x1,x3])]),predicate(x3,past,cue(failed,17,23)),compound(x1),description(x2,[x1]),definite(x2,[x1]),subject(x2),intransitive(x3),weight(x1,0.75),weight(x2,0.94),weight(x3,0.96)]).
spans(s12,[at(x1,4,9),at(x2,10,16),at(x3,17,23)]).
vocabulary(s12,[n(power),n(supply),v(fail)]).

sentence(s13,"The farmer bought a horse from the dealer.").
lft(s13,basic,[n(farmer,x1),v(buy,x2),n(horse,x3),ne(animal,x3),n(dealer,x4)]).
lft(s13,semrels,[n(farmer,x1),v(buy,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(dealer,x4),sr(source,x2,x4)]).
lft(s13,full,[n(farmer,x1),v(buy,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(dealer,x4),sr(source,x2,x4)]).
words(s13,[w('The',the,'-'),w(farmer,farmer,x1),w(bought,buy,x2),w(a,a,'-'),w(horse,horse,x3),w(from,from,'-'),w(the,the,'-'),w(dealer,dealer,x4),w('.','.','-')]).
frame(s13,1,buy,[arg0([the,farmer]),arg1([a,horse]),argm([the,dealer])]).
qualifiers(s13,[preposition(x4,cue(from,26,30)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),predicate(x2,past,cue(bought,11,17)),animate(x1),definite(x1,[]),subject(x1),animate(x3),indefinite(x3,marked),animate(x4),definite(x4,[]),weight(x1,0.99),weight(x2,0.83),weight(x3,0.95),weight(x4,0.98)]).
spans(s13,[at(x1,4,10),at(x2,11,17),at(x3,20,25),at(x4,35,41)]).
vocabulary(s13,[n(farmer),v(buy),n(horse),n(dealer)]).

sentence(s14,"The dealer sold a horse to the farmer.").
lft(s14,basic,[n(dealer,x1),v(sell,x2),n(horse,x3),ne(animal,x3),n(farmer,x4)]).
lft(s14,semrels,[n(dealer,x1),v(sell,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(farmer,x4),sr(recipient,x2,x4)]).
lft(s14,full,[n(dealer,x1),v(sell,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(farmer,x4),sr(recipient,x2,x4)]).
words(s14,[w('The',the,'-'),w(dealer,dealer,x1),w(sold,sell,x2),w(a,a,'-'),w(horse,horse,x3),w(to,to,'-'),w(the,the,'-'),w(farmer,farmer,x4),w('.','.','-')]).
frame(s14,1,sell,[arg0([the,dealer]),arg1([a,horse]),arg2([the,farmer])]).
qualifiers(s14,[preposition(x4,cue(to,24,26)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),predicate(x2,past,cue(sold,11,15)),animate(x1),definite(x1,[]),subject(x1),animate(x3),indefinite(x3,marked),animate(x4),definite(x4,[]),weight(x1,0.98),weight(x2,0.91),weight(x3,0.95),weight(x4,0.99)]).
spans(s14,[at(x1,4,10),at(x2,11,15),at(x3,18,23),at(x4,31,37)]).
vocabulary(s14,[n(dealer),v(sell),n(horse),n(farmer)]).

% Lexical chains between the words above
chain(n,dog,poodle,[hyponym]).
chain(n,girl,woman,[hypernym]).
chain(n,lady,woman,[hypernym]).
chain(n,poodle,dog,[hypernym]).
chain(n,woman,lady,[hyponym]).
chain(n,woman,girl,[hyponym]).
chain(v,cut,chase,[hyponym]).
chain(v,fail,cut,[hyponym,hyponym]).

% What each word is a kind of, for proves/2
broader(m,electric,[electrical]).
broader(m,outside,[outdoors,out_of_doors,alfresco]).
broader(n,ball,[game_equipment,equipment,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,chef,[cook,skilled_worker,trained_worker,skilled_workman,worker,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,dealer,[trader,bargainer,monger,merchant,merchandiser,businessperson,bourgeois,capitalist,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,dog,[domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,farmer,[husbandman,granger,sodbuster,creator,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,girl,[miss,missy,young_lady,young_woman,fille,woman,adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,guitar,[stringed_instrument,musical_instrument,instrument,device,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,horse,[equus_caballus,equine,equid,'odd-toed_ungulate',perissodactyl,perissodactyl_mammal,ungulate,hoofed_mammal,placental,placental_mammal,eutherian,eutherian_mammal,mammal,mammalian,vertebrate,craniate,chordate,animal,animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,knife,[edge_tool,cutter,cutlery,cutting_tool,cutting_implement,tool,implement,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,lady,[woman,adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,man,[adult_male,male,male_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,paper,[material,stuff,substance,matter,part,portion,component_part,component,constituent,physical_entity,relation,entity,abstraction,abstract_entity]).
broader(n,park,[parkland,tract,piece_of_land,piece_of_ground,parcel_of_land,parcel,geographical_area,geographic_area,geographical_region,geographic_region,region,location,object,physical_object,physical_entity,entity]).
broader(n,poodle,[poodle_dog,dog,domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,potato,[white_potato,irish_potato,murphy,spud,tater,root_vegetable,starches,solanaceous_vegetable,vegetable,veggie,veg,foodstuff,food_product,produce,green_goods,green_groceries,garden_truck,food,nutrient,solid_food,substance,solid,matter,physical_entity,entity]).
broader(n,power,[powerfulness,quality,attribute,abstraction,abstract_entity,entity]).
broader(n,psu,[]).
broader(n,rain,[rainfall,precipitation,downfall,weather,weather_condition,conditions,atmospheric_condition,atmospheric_phenomenon,physical_phenomenon,natural_phenomenon,phenomenon,process,physical_process,physical_entity,entity]).
broader(n,supply,[indefinite_quantity,measure,quantity,amount,abstraction,abstract_entity,entity]).
broader(n,tomato,[solanaceous_vegetable,vegetable,veggie,veg,produce,green_goods,green_groceries,garden_truck,food,solid_food,solid,matter,physical_entity,entity]).
broader(n,woman,[adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(v,bite,[seize_with_teeth,grip,seize,prehend,clutch,take,get_hold_of]).
broader(v,buy,[purchase,get,acquire]).
broader(v,chase,[chase_after,trail,tail,tag,give_chase,dog,go_after,track,pursue,follow,travel,go,move,locomote]).
broader(v,cut,[separate,disunite,divide,part,move,displace]).
broader(v,dance,[move]).
broader(v,fail,[neglect]).
broader(v,play,[compete,vie,contend]).
broader(v,sell,[exchange,change,interchange,transfer]).

% Axioms for the graded proof
linked_export(s).
word_axiom(electric,electric_guitar,axiom(m(electric),n(electric_guitar),link(similar,vector,0.78))).
word_axiom(electric,power,axiom(m(electric),n(power),link(similar,vector,0.38))).
word_axiom(outside,park,axiom(m(outside),n(park),link(similar,vector,0.25))).
word_axiom(ball,play,axiom(n(ball),v(play),link(similar,vector,0.28))).
word_axiom(chef,farmer,axiom(n(chef),n(farmer),link(similar,vector,0.36))).
word_axiom(chef,knife,axiom(n(chef),n(knife),link(similar,vector,0.23))).
word_axiom(chef,potato,axiom(n(chef),n(potato),link(similar,vector,0.22))).
word_axiom(dealer,farmer,axiom(n(dealer),n(farmer),link(similar,vector,0.35))).
word_axiom(dealer,supply,axiom(n(dealer),n(supply),link(similar,vector,0.2))).
word_axiom(dealer,buy,axiom(n(dealer),v(buy),link(similar,vector,0.36))).
word_axiom(dealer,sell,axiom(n(dealer),v(sell),link(similar,vector,0.36))).
word_axiom(dog,farmer,axiom(n(dog),n(farmer),link(similar,vector,0.24))).
word_axiom(dog,girl,axiom(n(dog),n(girl),link(similar,vector,0.29))).
word_axiom(dog,horse,axiom(n(dog),n(horse),link(similar,vector,0.49))).
word_axiom(dog,lady,axiom(n(dog),n(lady),link(similar,vector,0.22))).
word_axiom(dog,man,axiom(n(dog),n(man),link(similar,vector,0.32))).
word_axiom(dog,poodle,axiom(n(dog),n(poodle),link(wider,hypernym,0.74))).
word_axiom(dog,potato,axiom(n(dog),n(potato),link(similar,vector,0.21))).
word_axiom(dog,woman,axiom(n(dog),n(woman),link(similar,vector,0.26))).
word_axiom(dog,bite,axiom(n(dog),v(bite),link(similar,vector,0.2))).
word_axiom(electric_guitar,guitar,axiom(n(electric_guitar),n(guitar),link(narrower,hypernym,0.75))).
word_axiom(electric_guitar,knife,axiom(n(electric_guitar),n(knife),link(similar,vector,0.21))).
word_axiom(farmer,horse,axiom(n(farmer),n(horse),link(similar,vector,0.24))).
word_axiom(farmer,man,axiom(n(farmer),n(man),link(similar,vector,0.3))).
word_axiom(farmer,potato,axiom(n(farmer),n(potato),link(similar,vector,0.25))).
word_axiom(girl,lady,axiom(n(girl),n(lady),link(narrower,hypernym,0.7))).
word_axiom(girl,man,axiom(n(girl),n(man),link(similar,vector,0.46))).
word_axiom(girl,woman,axiom(n(girl),n(woman),link(narrower,hypernym,0.7))).
word_axiom(guitar,horse,axiom(n(guitar),n(horse),link(similar,vector,0.2))).
word_axiom(guitar,knife,axiom(n(guitar),n(knife),link(similar,vector,0.27))).
word_axiom(horse,poodle,axiom(n(horse),n(poodle),link(similar,vector,0.41))).
word_axiom(knife,bite,axiom(n(knife),v(bite),link(similar,vector,0.32))).
word_axiom(knife,cut,axiom(n(knife),v(cut),link(similar,vector,0.48))).
word_axiom(lady,man,axiom(n(lady),n(man),link(similar,vector,0.51))).
word_axiom(lady,woman,axiom(n(lady),n(woman),link(narrower,hypernym,0.77))).
word_axiom(man,poodle,axiom(n(man),n(poodle),link(similar,vector,0.22))).
word_axiom(man,woman,axiom(n(man),n(woman),link(similar,vector,0.63))).
word_axiom(poodle,bite,axiom(n(poodle),v(bite),link(similar,vector,0.25))).
word_axiom(potato,tomato,axiom(n(potato),n(tomato),link(similar,vector,0.6))).
word_axiom(power,psu,axiom(n(power),n(psu),link(similar,vector,0.22))).
word_axiom(power,supply,axiom(n(power),n(supply),link(similar,vector,0.22))).
word_axiom(supply,buy,axiom(n(supply),v(buy),link(similar,vector,0.3))).
word_axiom(supply,sell,axiom(n(supply),v(sell),link(similar,vector,0.3))).
word_axiom(bite,cut,axiom(v(bite),v(cut),link(similar,vector,0.31))).
word_axiom(buy,play,axiom(v(buy),v(play),link(similar,vector,0.2))).
word_axiom(buy,sell,axiom(v(buy),v(sell),link(contrary,antonym,0.52))).
word_axiom(chase,cut,axiom(v(chase),v(cut),link(similar,further_sense,0.5))).
word_axiom(dance,play,axiom(v(dance),v(play),link(similar,vector,0.32))).
