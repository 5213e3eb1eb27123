// For techmap: the library's latch, which dfflibmap does not place.

module \$_DLATCH_P_ (
    input  E,
    input  D,
    output Q
);
  @LATCH@ _TECHMAP_REPLACE_ (.@ENABLE@(E), .@INPUT@(D), .@OUTPUT@(Q));
endmodule
