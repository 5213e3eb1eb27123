// For techmap: a multiplexer with the term that keeps its output known while its select is x.

module \$_MUX_ (
    input  A,
    input  B,
    input  S,
    output Y
);
  assign Y = A & ~S | B & S | A & B;
endmodule
