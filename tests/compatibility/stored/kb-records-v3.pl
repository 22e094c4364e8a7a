% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).

:- encoding(utf8).
:- multifile
    kb_export/2, record/2, record_parent/2, record_place/3, record_titles/2, field/3,
    field_place/4, field_quantity/3, field_qualified/2, unread_part/3.
:- dynamic
    kb_export/2, record/2, record_parent/2, record_place/3, record_titles/2, field/3,
    field_place/4, field_quantity/3, field_qualified/2, unread_part/3.
:- discontiguous
    kb_export/2, record/2, record_parent/2, record_place/3, record_titles/2, field/3,
    field_place/4, field_quantity/3, field_qualified/2, unread_part/3.

kb_export(r,3).

record(r1,order).
record_place(r1,"order.json","").
field(r1,id,7).
field_place(r1,id,7,place("7","id",7,8)).
field(r1,total,quantity(exactly(rdiv(83,2)),unit(money(usd),1))).
field_place(r1,total,quantity(exactly(rdiv(83,2)),unit(money(usd),1)),place("$41.50","total",20,26)).
field(r1,paid,"yes").
field_place(r1,paid,"yes",place("yes","paid",38,41)).
field(r1,gift_wrap,false).
field_place(r1,gift_wrap,false,place("false","gift_wrap",57,62)).
field(r1,due,date(exactly([day(1),month(5),year(2024)]))).
field_place(r1,due,date(exactly([day(1),month(5),year(2024)])),place("2024-05-01","due",72,82)).
field(r1,note,null).
field_place(r1,note,null,place("null","note",93,97)).

record(r2,items).
record_parent(r2,r1).
record_titles(r2,["items"]).
record_place(r2,"order.json","items[0]").
field(r2,sku,"pen").
field_place(r2,sku,"pen",place("pen","items[0].sku",118,121)).
field(r2,weight_kg,2).
field_place(r2,weight_kg,2,place("2","items[0].weight_kg",137,138)).
field_quantity(r2,weight_kg,quantity(exactly(2),unit(mass,1))).

record(r3,items).
record_parent(r3,r1).
record_titles(r3,["items"]).
record_place(r3,"order.json","items[1]").
field(r3,sku,"ink").
field_place(r3,sku,"ink",place("ink","items[1].sku",150,153)).
field(r3,weight_kg,0.25).
field_place(r3,weight_kg,0.25,place("0.25","items[1].weight_kg",169,173)).
field_quantity(r3,weight_kg,quantity(exactly(rdiv(1,4)),unit(mass,1))).
